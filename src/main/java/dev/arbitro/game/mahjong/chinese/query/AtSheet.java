package dev.arbitro.game.mahjong.chinese.query;

import dev.arbitro.game.mahjong.rules.Wind;

/** What a score sheet knows of a win, so that its player need not say it and cannot say otherwise. */
public record AtSheet(House house, Wind seat, Wind round, boolean selfDrawn) {}
