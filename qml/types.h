#pragma once

// The C++ types that QML may name. They are registered here so that they need know nothing of QML.

#include "models/folder_view.h"
#include "models/games.h"
#include "models/keyboard.h"
#include "models/language_choice.h"
#include "models/notices.h"
#include "models/progress_keeper.h"
#include "models/yard/report_model.h"
#include "models/yard/track_model.h"
#include "models/yard/yard_coach.h"
#include "models/yard/yard_editor.h"
#include "models/yard/yard_game.h"
#include "models/yard/yard_hints.h"
#include "models/yard/yard_library.h"
#include "models/yard/yard_model.h"
#include "models/yard/yard_narrator.h"
#include "models/yard/yard_records.h"
#include "models/yard/yard_review.h"
#include "scene/glyph.h"
#include "scene/platform.h"
#include "scene/voice.h"
#include "scene/yard/scenery.h"
#include "scene/yard/wagon_poses.h"
#include "scene/yard/yard_geometry.h"
#include "scene/yard/yard_scene.h"
#include "storage/settings.h"

#include <QtQml/qqmlregistration.h>

struct YardModelType {
    Q_GADGET
    QML_FOREIGN(YardModel)
    QML_NAMED_ELEMENT(YardModel)
    QML_UNCREATABLE("made in C++")
};

struct TrackModelType {
    Q_GADGET
    QML_FOREIGN(TrackModel)
    QML_NAMED_ELEMENT(TrackModel)
    QML_UNCREATABLE("made in C++")
};

struct ReportModelType {
    Q_GADGET
    QML_FOREIGN(ReportModel)
    QML_NAMED_ELEMENT(ReportModel)
    QML_UNCREATABLE("made in C++")
};

struct KeyboardType {
    Q_GADGET
    QML_FOREIGN(Keyboard)
    QML_NAMED_ELEMENT(Keyboard)
    QML_SINGLETON
};

struct GlyphType {
    Q_GADGET
    QML_FOREIGN(Glyph)
    QML_NAMED_ELEMENT(Glyph)
};

struct SceneryType {
    Q_GADGET
    QML_FOREIGN(Scenery)
    QML_NAMED_ELEMENT(Scenery)
};

struct WagonPosesType {
    Q_GADGET
    QML_FOREIGN(WagonPoses)
    QML_NAMED_ELEMENT(WagonPoses)
    QML_UNCREATABLE("made in C++")
};

struct YardGeometryType {
    Q_GADGET
    QML_FOREIGN(YardGeometry)
    QML_NAMED_ELEMENT(YardGeometry)
    QML_UNCREATABLE("made in C++")
};

struct YardSceneType {
    Q_GADGET
    QML_FOREIGN(YardScene)
    QML_NAMED_ELEMENT(YardScene)
};

struct NoticesType {
    Q_GADGET
    QML_FOREIGN(Notices)
    QML_NAMED_ELEMENT(Notices)
    QML_UNCREATABLE("made in C++")
};

struct PlatformType {
    Q_GADGET
    QML_FOREIGN(Platform)
    QML_NAMED_ELEMENT(Platform)
    QML_SINGLETON
};

struct SettingsType {
    Q_GADGET
    QML_FOREIGN(Settings)
    QML_NAMED_ELEMENT(GameSettings)
    QML_UNCREATABLE("made in C++")
};

struct YardCoachType {
    Q_GADGET
    QML_FOREIGN(YardCoach)
    QML_NAMED_ELEMENT(YardCoach)
    QML_UNCREATABLE("made in C++")
};

struct YardEditorType {
    Q_GADGET
    QML_FOREIGN(YardEditor)
    QML_NAMED_ELEMENT(YardEditor)
    QML_UNCREATABLE("made in C++")
};

struct YardGameType {
    Q_GADGET
    QML_FOREIGN(YardGame)
    QML_NAMED_ELEMENT(YardGame)
    QML_UNCREATABLE("made in C++")
};

struct YardHintsType {
    Q_GADGET
    QML_FOREIGN(YardHints)
    QML_NAMED_ELEMENT(YardHints)
    QML_UNCREATABLE("made in C++")
};

struct YardLibraryType {
    Q_GADGET
    QML_FOREIGN(YardLibrary)
    QML_NAMED_ELEMENT(YardLibrary)
    QML_UNCREATABLE("made in C++")
};

struct YardRecordsType {
    Q_GADGET
    QML_FOREIGN(YardRecords)
    QML_NAMED_ELEMENT(YardRecords)
    QML_UNCREATABLE("made in C++")
};

struct YardReviewType {
    Q_GADGET
    QML_FOREIGN(YardReview)
    QML_NAMED_ELEMENT(YardReview)
    QML_UNCREATABLE("made in C++")
};

struct LanguageChoiceType {
    Q_GADGET
    QML_FOREIGN(LanguageChoice)
    QML_NAMED_ELEMENT(LanguageChoice)
    QML_UNCREATABLE("made in C++")
};

struct YardNarratorType {
    Q_GADGET
    QML_FOREIGN(YardNarrator)
    QML_NAMED_ELEMENT(YardNarrator)
    QML_UNCREATABLE("made in C++")
};

struct VoiceType {
    Q_GADGET
    QML_FOREIGN(Voice)
    QML_NAMED_ELEMENT(Voice)
    QML_SINGLETON
};

struct GamesType {
    Q_GADGET
    QML_FOREIGN(Games)
    QML_NAMED_ELEMENT(Games)
    QML_UNCREATABLE("made in C++")
};

struct MazeGameType {
    Q_GADGET
    QML_FOREIGN(MazeGame)
    QML_NAMED_ELEMENT(MazeGame)
    QML_UNCREATABLE("made in C++")
};

struct MazeModelType {
    Q_GADGET
    QML_FOREIGN(MazeModel)
    QML_NAMED_ELEMENT(MazeModel)
    QML_UNCREATABLE("made in C++")
};

struct MazeRunType {
    Q_GADGET
    QML_FOREIGN(MazeRun)
    QML_NAMED_ELEMENT(MazeRun)
    QML_UNCREATABLE("made in C++")
};

struct MazeHintsType {
    Q_GADGET
    QML_FOREIGN(MazeHints)
    QML_NAMED_ELEMENT(MazeHints)
    QML_UNCREATABLE("made in C++")
};

struct MazeLibraryType {
    Q_GADGET
    QML_FOREIGN(MazeLibrary)
    QML_NAMED_ELEMENT(MazeLibrary)
    QML_UNCREATABLE("made in C++")
};

struct MazeShelfType {
    Q_GADGET
    QML_FOREIGN(MazeShelf)
    QML_NAMED_ELEMENT(MazeShelf)
    QML_UNCREATABLE("made in C++")
};

struct MazeEditorType {
    Q_GADGET
    QML_FOREIGN(MazeEditor)
    QML_NAMED_ELEMENT(MazeEditor)
    QML_UNCREATABLE("made in C++")
};

struct SquareModelType {
    Q_GADGET
    QML_FOREIGN(SquareModel)
    QML_NAMED_ELEMENT(SquareModel)
    QML_UNCREATABLE("made in C++")
};

struct RowModelType {
    Q_GADGET
    QML_FOREIGN(RowModel)
    QML_NAMED_ELEMENT(RowModel)
    QML_UNCREATABLE("made in C++")
};

struct PuzzleModelType {
    Q_GADGET
    QML_FOREIGN(PuzzleModel)
    QML_NAMED_ELEMENT(PuzzleModel)
    QML_UNCREATABLE("made in C++")
};

struct NodesModelType {
    Q_GADGET
    QML_FOREIGN(NodesModel)
    QML_NAMED_ELEMENT(NodesModel)
    QML_UNCREATABLE("made in C++")
};

struct DigModelType {
    Q_GADGET
    QML_FOREIGN(DigModel)
    QML_NAMED_ELEMENT(DigModel)
    QML_UNCREATABLE("made in C++")
};

struct DigShowType {
    Q_GADGET
    QML_FOREIGN(DigShow)
    QML_NAMED_ELEMENT(DigShow)
    QML_UNCREATABLE("made in C++")
};

struct DigRecordsType {
    Q_GADGET
    QML_FOREIGN(DigRecords)
    QML_NAMED_ELEMENT(DigRecords)
    QML_UNCREATABLE("made in C++")
};

struct StationModelType {
    Q_GADGET
    QML_FOREIGN(StationModel)
    QML_NAMED_ELEMENT(StationModel)
    QML_UNCREATABLE("made in C++")
};

struct StationmasterType {
    Q_GADGET
    QML_FOREIGN(Stationmaster)
    QML_NAMED_ELEMENT(Stationmaster)
    QML_UNCREATABLE("made in C++")
};

struct ProgressKeeperType {
    Q_GADGET
    QML_FOREIGN(ProgressKeeper)
    QML_NAMED_ELEMENT(ProgressKeeper)
    QML_UNCREATABLE("made in C++")
};

struct FolderViewType {
    Q_GADGET
    QML_FOREIGN(FolderView)
    QML_NAMED_ELEMENT(FolderView)
};
