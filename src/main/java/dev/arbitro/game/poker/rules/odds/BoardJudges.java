package dev.arbitro.game.poker.rules.odds;

import java.util.HashMap;
import java.util.Map;

/** Finds the {@link Lead} on the later streets of one deal, whatever wilds they bring. */
final class BoardJudges {

    private final Map<Long, BoardJudge> byWilds = new HashMap<>();

    long high(Deal later) {
        return judgeOf(later).high(CardSet.of(later.plainBoard()));
    }

    long low(Deal later) {
        return judgeOf(later).low(CardSet.of(later.plainBoard()));
    }

    private BoardJudge judgeOf(Deal later) {
        return byWilds.computeIfAbsent(later.boardWilds(), wilds -> new BoardJudge(later, wilds));
    }
}
