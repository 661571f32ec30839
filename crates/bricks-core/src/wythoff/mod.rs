//! Wythoff's game and its relatives, whose P-positions are the places of letters in a word.
