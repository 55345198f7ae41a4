package dev.arbitro.game.mahjong.points;

import dev.arbitro.game.mahjong.query.TableOptions;

/** What a {@code /points} text asks: what a hand pays, or which hands make a payment. */
sealed interface PointsText permits PointsQuery, PaymentQuery {
    TableOptions table();

    /** A text that reads back as this. */
    String text();
}
