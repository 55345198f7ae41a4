package dev.arbitro.game.mahjong.rules.chinese;

import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Tile;

/** A hand of thirteen, the tile that is said to complete it, and how that came about. Neither has a red five. */
public record Win(Hand hand, Tile tile, Situation situation) {}
