#pragma once

#include <string>

// The publications that games come from.
namespace ludus::inline engine::sources {

inline const std::string maddern =
    "S. Maddern, Games of Strategy in the Teaching of Mathematics (Loughborough, 1986)";
inline const std::string gavel =
    "H. Gavel, A Collection of Games in Mathematics (Mälardalen, 2005)";
inline const std::string vankus =
    "P. Vankúš, Analysis of the Winning Strategy of the Game Enades (Acta Mathematica 16)";
inline const std::string leadership =
    "The Leadership Program in Discrete Mathematics, Games and Strategies";
inline const std::string pupils = "A pupils' write-up of 31, Piles and Cartesian Dash";

}  // namespace ludus::inline engine::sources
