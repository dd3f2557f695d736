#pragma once

// Makes Ctrl+C, a closed terminal and a polite kill quit the usual way, so that saves are finished.
void quitOnSignals();
