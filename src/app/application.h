#pragma once

#include "app/launch.h"
#include "models/yard/yard_model.h"
#include "text/language.h"

#include <QQmlApplicationEngine>
#include <QQuickWindow>

// The whole game: its models, and the window that shows them.
class Application {
public:
    explicit Application(const Launch& launch);

    // Null if the QML could not be loaded.
    QQuickWindow* window() const;
    YardModel& yard() { return m_yard; }

private:
    Language m_language;
    YardModel m_yard;
    // Last, so that the window goes before the models that it reads.
    QQmlApplicationEngine m_engine;
};
