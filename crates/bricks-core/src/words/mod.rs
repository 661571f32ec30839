//! Infinite words: fixed points of morphisms, Sturmian words and Arnoux–Rauzy words.
