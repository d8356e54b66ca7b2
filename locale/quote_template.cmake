# Writes ludus.pot.inc, which is ludus.pot as a C++ string.
cmake_minimum_required(VERSION 3.25)
file(READ ${POT} text)
# Without the date, the same messages give the same program.
string(REGEX REPLACE "\"POT-Creation-Date[^\n]*\n" "" text "${text}")
file(CONFIGURE OUTPUT ${POT}.inc CONTENT "R\"pot(@text@)pot\"\n" @ONLY)
