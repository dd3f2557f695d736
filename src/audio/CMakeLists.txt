add_own_library(yard_audio
    speaker.cpp speaker.h
    synthesis.cpp synthesis.h
)
use_qt_headers(yard_audio)
target_link_libraries(yard_audio PUBLIC yard_core Qt6::Core)

if(TARGET Qt6::Multimedia)
    target_link_libraries(yard_audio PRIVATE Qt6::Multimedia)
    target_compile_definitions(yard_audio PRIVATE YARD_HAS_MULTIMEDIA)
else()
    message(STATUS "Qt Multimedia is missing, so the game will be silent")
endif()

if(IOS)
    target_sources(yard_audio PRIVATE ios_session.mm)
    target_link_libraries(yard_audio PRIVATE "-framework AVFAudio")
endif()
