package dev.arbitro.game.mahjong.rules.mcr;

import static dev.arbitro.game.mahjong.rules.mcr.Fan.ALL_CHOWS;
import static dev.arbitro.game.mahjong.rules.mcr.Fan.ALL_PUNGS;
import static dev.arbitro.game.mahjong.rules.mcr.Fan.ALL_SIMPLES;
import static dev.arbitro.game.mahjong.rules.mcr.Fan.ALL_TERMINALS_AND_HONORS;
import static dev.arbitro.game.mahjong.rules.mcr.Fan.ALL_TYPES;
import static dev.arbitro.game.mahjong.rules.mcr.Fan.BIG_THREE_WINDS;
import static dev.arbitro.game.mahjong.rules.mcr.Fan.CLOSED_WAIT;
import static dev.arbitro.game.mahjong.rules.mcr.Fan.CONCEALED_HAND;
import static dev.arbitro.game.mahjong.rules.mcr.Fan.DRAGON_PUNG;
import static dev.arbitro.game.mahjong.rules.mcr.Fan.FULL_FLUSH;
import static dev.arbitro.game.mahjong.rules.mcr.Fan.LAST_TILE;
import static dev.arbitro.game.mahjong.rules.mcr.Fan.LOWER_FOUR;
import static dev.arbitro.game.mahjong.rules.mcr.Fan.NO_HONORS;
import static dev.arbitro.game.mahjong.rules.mcr.Fan.ONE_VOIDED_SUIT;
import static dev.arbitro.game.mahjong.rules.mcr.Fan.OUTSIDE_HAND;
import static dev.arbitro.game.mahjong.rules.mcr.Fan.PREVALENT_WIND;
import static dev.arbitro.game.mahjong.rules.mcr.Fan.PUNG_OF_TERMINALS_OR_HONORS;
import static dev.arbitro.game.mahjong.rules.mcr.Fan.SEAT_WIND;
import static dev.arbitro.game.mahjong.rules.mcr.Fan.SELF_DRAWN;
import static dev.arbitro.game.mahjong.rules.mcr.Fan.SEVEN_PAIRS;
import static dev.arbitro.game.mahjong.rules.mcr.Fan.SINGLE_WAIT;
import static dev.arbitro.game.mahjong.rules.mcr.Fan.TILE_HOG;
import static dev.arbitro.game.mahjong.rules.mcr.Fan.TWO_CONCEALED_PUNGS;
import static dev.arbitro.game.mahjong.rules.mcr.Fan.TWO_DRAGON_PUNGS;
import static dev.arbitro.game.mahjong.rules.mcr.Fan.UPPER_FOUR;

import java.util.List;

/** The book's first principle, as a table: a fan that another always contains is not added to it. */
final class Exclusions {
    private Exclusions() {}

    static List<Fan> of(Fan fan) {
        return switch (fan) {
            case BIG_FOUR_WINDS -> List.of(ALL_PUNGS, PREVALENT_WIND, SEAT_WIND);
            case BIG_THREE_DRAGONS, TWO_DRAGON_PUNGS -> List.of(DRAGON_PUNG);
            case NINE_GATES -> List.of(FULL_FLUSH, NO_HONORS, CONCEALED_HAND, PUNG_OF_TERMINALS_OR_HONORS);
            case FOUR_KONGS -> List.of(ALL_PUNGS, SINGLE_WAIT);
            case SEVEN_SHIFTED_PAIRS -> List.of(SEVEN_PAIRS, FULL_FLUSH, NO_HONORS, CONCEALED_HAND);
            case THIRTEEN_ORPHANS -> List.of(ALL_TERMINALS_AND_HONORS, ALL_TYPES, CONCEALED_HAND);
            case ALL_TERMINALS -> List.of(ALL_PUNGS, OUTSIDE_HAND, PUNG_OF_TERMINALS_OR_HONORS, NO_HONORS);
            case LITTLE_FOUR_WINDS -> List.of(BIG_THREE_WINDS);
            case LITTLE_THREE_DRAGONS -> List.of(TWO_DRAGON_PUNGS, DRAGON_PUNG);
            case ALL_HONORS, ALL_TERMINALS_AND_HONORS -> List.of(ALL_PUNGS, OUTSIDE_HAND, PUNG_OF_TERMINALS_OR_HONORS);
            case FOUR_CONCEALED_PUNGS -> List.of(ALL_PUNGS, CONCEALED_HAND);
            case PURE_TERMINAL_CHOWS -> List.of(FULL_FLUSH, ALL_CHOWS, NO_HONORS);
            case QUADRUPLE_CHOW -> List.of(TILE_HOG);
            case FOUR_PURE_SHIFTED_PUNGS -> List.of(ALL_PUNGS);
            case SEVEN_PAIRS -> List.of(CONCEALED_HAND);
            case GREATER_HONORS_AND_KNITTED_TILES, LESSER_HONORS_AND_KNITTED_TILES ->
                List.of(ALL_TYPES, CONCEALED_HAND);
            case ALL_EVEN_PUNGS -> List.of(ALL_PUNGS, ALL_SIMPLES, NO_HONORS);
            case UPPER_TILES -> List.of(UPPER_FOUR, NO_HONORS);
            case MIDDLE_TILES, ALL_FIVES -> List.of(ALL_SIMPLES, NO_HONORS);
            case LOWER_TILES -> List.of(LOWER_FOUR, NO_HONORS);
            case THREE_SUITED_TERMINAL_CHOWS -> List.of(ALL_CHOWS, NO_HONORS);
            case FULL_FLUSH, UPPER_FOUR, LOWER_FOUR, ALL_CHOWS, ALL_SIMPLES -> List.of(NO_HONORS);
            case REVERSIBLE_TILES -> List.of(ONE_VOIDED_SUIT);
            case LAST_TILE_DRAW, OUT_WITH_REPLACEMENT_TILE, FULLY_CONCEALED_HAND -> List.of(SELF_DRAWN);
            case ROBBING_THE_KONG -> List.of(LAST_TILE);
            case TWO_CONCEALED_KONGS -> List.of(TWO_CONCEALED_PUNGS);
            case MELDED_HAND -> List.of(SINGLE_WAIT);
            // A tile that fits several places still earns one wait.
            case EDGE_WAIT -> List.of(CLOSED_WAIT, SINGLE_WAIT);
            case CLOSED_WAIT -> List.of(SINGLE_WAIT);
            default -> List.of();
        };
    }
}
