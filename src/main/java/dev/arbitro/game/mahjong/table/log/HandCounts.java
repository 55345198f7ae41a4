package dev.arbitro.game.mahjong.table.log;

import dev.arbitro.core.log.League;
import dev.arbitro.core.log.Line;
import dev.arbitro.core.log.LoggedGame;
import dev.arbitro.game.mahjong.rules.table.TableState;
import java.util.LinkedHashMap;
import java.util.Map;

/** Counts one seat's wins, deal-ins and riichi. A hand that a chombo voided is not counted. */
public final class HandCounts {

    private HandCounts() {}

    public static League.Hands of(LoggedGame game, int seat) {
        int hands = 0;
        int wins = 0;
        int dealIns = 0;
        int riichi = 0;

        Table table = new Table(game.number(), game.entries());
        TableState before = table.setup().atStart();
        for (Line line : table.standing()) {
            TableEntry entry = Table.entryOf(line);
            Verb verb = entry.verb();
            if (verb.endsHand() && verb != Verb.CHOMBO) {
                hands++;
                wins += verb.isWin() && entry.wins().stream().anyMatch(win -> win.seat() == seat) ? 1 : 0;
                dealIns += verb == Verb.RON && entry.subjects().contains(seat) ? 1 : 0;
                riichi += before.inRiichi().contains(seat)
                                || entry.sticksDown(before).contains(seat)
                        ? 1
                        : 0;
            }
            before = entry.resolution().after();
        }
        Map<String, Integer> events = new LinkedHashMap<>();
        events.put("win", wins);
        events.put("dealIn", dealIns);
        if (table.sheet().hasSticks()) {
            events.put("riichi", riichi);
        }
        return new League.Hands(hands, events);
    }
}
