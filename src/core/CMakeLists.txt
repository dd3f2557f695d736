add_own_library(core
    budget.h
    days.cpp days.h
    history.h
    letter_code.cpp letter_code.h
    level_table.cpp level_table.h
    line.h
    play_rules.h
    random.cpp random.h
    result.h
    solution_code.cpp solution_code.h
    standing.h
    track.h
    typed_text.cpp typed_text.h
)
