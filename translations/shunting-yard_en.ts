<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>YardWords</name>
    <message>
        <source>Arrival</source>
        <extracomment>The name of the track on which the jumbled train starts.</extracomment>
        <translation>Arrival</translation>
    </message>
    <message>
        <source>Departure</source>
        <extracomment>The name of the track on which the train is put in order.</extracomment>
        <translation>Departure</translation>
    </message>
    <message>
        <source>Siding %1</source>
        <translation>Siding %1</translation>
    </message>
    <message>
        <source>This yard has no track %1</source>
        <translation>This yard has no track %1</translation>
    </message>
    <message>
        <source>The wagon must go to another track</source>
        <translation>The wagon must go to another track</translation>
    </message>
    <message>
        <source>The arrival track is empty</source>
        <translation>The arrival track is empty</translation>
    </message>
    <message>
        <source>The departure track is empty</source>
        <translation>The departure track is empty</translation>
    </message>
    <message>
        <source>Siding %1 is empty</source>
        <translation>Siding %1 is empty</translation>
    </message>
    <message>
        <source>Siding %1 is full</source>
        <translation>Siding %1 is full</translation>
    </message>
    <message>
        <source>Wagon %1 must leave before %2</source>
        <extracomment>Both are wagon numbers.</extracomment>
        <translation>Wagon %1 must leave before %2</translation>
    </message>
    <message>
        <source>The text is longer than the limit of 1 MiB</source>
        <translation>The text is longer than the limit of 1 MiB</translation>
    </message>
    <message>
        <source>There is no code; one looks like %1</source>
        <translation>There is no code; one looks like %1</translation>
    </message>
    <message>
        <source>There are several lines, and a code is only one</source>
        <translation>There are several lines, and a code is only one</translation>
    </message>
    <message>
        <source>The colon between the sidings and the wagons is missing, as in %1</source>
        <translation>The colon between the sidings and the wagons is missing, as in %1</translation>
    </message>
    <message>
        <source>A code has only one colon, as in %1</source>
        <translation>A code has only one colon, as in %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from 1 up</source>
        <translation>&quot;%1&quot; is not a whole number from 1 up</translation>
    </message>
    <message>
        <source>There are no sidings before the colon</source>
        <translation>There are no sidings before the colon</translation>
    </message>
    <message numerus="yes">
        <source>There are %n siding(s), and the limit is %1</source>
        <translation>
            <numerusform>There is %n siding, and the limit is %1</numerusform>
            <numerusform>There are %n sidings, and the limit is %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Siding %1 must have 1 to %2 places, not %3</source>
        <translation>Siding %1 must have 1 to %2 places, not %3</translation>
    </message>
    <message>
        <source>There are no wagons after the colon</source>
        <translation>There are no wagons after the colon</translation>
    </message>
    <message numerus="yes">
        <source>There are %n wagon(s), and the limit is %1</source>
        <translation>
            <numerusform>There is %n wagon, and the limit is %1</numerusform>
            <numerusform>There are %n wagons, and the limit is %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A train of %n wagon(s) has no wagon %1, and %2 is missing</source>
        <translation>
            <numerusform>A train of %n wagon has no wagon %1, and %2 is missing</numerusform>
            <numerusform>A train of %n wagons has no wagon %1, and %2 is missing</numerusform>
        </translation>
    </message>
    <message>
        <source>Wagon %1 appears twice, and %2 is missing</source>
        <translation>Wagon %1 appears twice, and %2 is missing</translation>
    </message>
    <message numerus="yes">
        <source>Wagon %1 appears %n time(s), and %2 is missing</source>
        <translation>
            <numerusform>Wagon %1 appears %n time, and %2 is missing</numerusform>
            <numerusform>Wagon %1 appears %n times, and %2 is missing</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wagon %1 has %n wagon(s) in its way, and the sidings hold %2</source>
        <extracomment>Why a yard cannot be solved. %2 is the number of places in all sidings together.</extracomment>
        <translation>
            <numerusform>Wagon %1 has %n wagon in its way, and the sidings hold %2</numerusform>
            <numerusform>Wagon %1 has %n wagons in its way, and the sidings hold %2</numerusform>
        </translation>
    </message>
</context>
</TS>
