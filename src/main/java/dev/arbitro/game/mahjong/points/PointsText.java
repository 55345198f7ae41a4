package dev.arbitro.game.mahjong.points;

/** What a {@code /points} text asks: what a hand pays, or which hands make a payment. */
sealed interface PointsText permits PointsQuery, PaymentQuery {

    /** A text that reads back as this. */
    String text();
}
