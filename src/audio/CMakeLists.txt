add_own_library(audio
    speaker.cpp speaker.h
    synthesis.cpp synthesis.h
)
use_qt_headers(audio)
target_link_libraries(audio PUBLIC core Qt6::Core)

if(TARGET Qt6::Multimedia)
    target_link_libraries(audio PRIVATE Qt6::Multimedia)
    target_compile_definitions(audio PRIVATE YARD_HAS_MULTIMEDIA)
else()
    message(STATUS "Qt Multimedia is missing, so the game will be silent")
endif()

if(IOS)
    target_sources(audio PRIVATE ios_session.mm)
    target_link_libraries(audio PRIVATE "-framework AVFAudio")
endif()
