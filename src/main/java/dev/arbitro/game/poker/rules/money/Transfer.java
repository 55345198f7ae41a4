package dev.arbitro.game.poker.rules.money;

import dev.arbitro.game.poker.rules.Money;

/** One payment, between players who are counted from 0. */
public record Transfer(int from, int to, Money amount) {}
