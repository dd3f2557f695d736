#pragma once

#include <QGuiApplication>

#include <memory>

// Makes the application. Where Qt would abort for want of a display, this says why and ends the
// program with status 2.
std::unique_ptr<QGuiApplication> openDisplay(int& argc, char** argv);
