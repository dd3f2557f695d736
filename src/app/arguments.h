#pragma once

#include <QStringList>

// What QCoreApplication::arguments() gives, before there is an application.
QStringList argumentsOf(int argc, char** argv);
