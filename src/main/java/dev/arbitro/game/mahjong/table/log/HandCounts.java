package dev.arbitro.game.mahjong.table.log;

import dev.arbitro.core.log.League;
import dev.arbitro.core.log.Line;
import dev.arbitro.core.log.LoggedGame;
import dev.arbitro.game.mahjong.rules.table.Resolution;
import dev.arbitro.game.mahjong.rules.table.TableState;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Counts one seat's wins, deal-ins and riichi. A hand that a chombo voided is not counted. */
public final class HandCounts {

    private HandCounts() {}

    public static League.Hands of(LoggedGame game, int seat) {
        int hands = 0;
        int wins = 0;
        int dealIns = 0;
        int riichi = 0;
        Optional<TableState> before = Optional.empty();
        Table table = new Table(game.number(), game.entries());
        for (Line line : table.standing()) {
            TableEntry entry = Table.entryOf(line);
            Verb verb = entry.verb();
            if (verb.endsHand() && verb != Verb.CHOMBO) {
                hands++;
                wins += verb.isWin() && entry.wins().stream().anyMatch(win -> win.seat() == seat) ? 1 : 0;
                dealIns += verb == Verb.RON && entry.subjects().contains(seat) ? 1 : 0;
                riichi += before.filter(state -> declared(seat, state, entry.resolution()))
                                .isPresent()
                        ? 1
                        : 0;
            }
            before = Optional.of(entry.resolution().after());
        }
        Map<String, Integer> events = new LinkedHashMap<>();
        events.put("win", wins);
        events.put("dealIn", dealIns);
        if (table.sheet().hasSticks()) {
            events.put("riichi", riichi);
        }
        return new League.Hands(hands, events);
    }

    /** A hand's entry does not list those who declared in it, but their scores are a stick short. */
    private static boolean declared(int seat, TableState before, Resolution hand) {
        int withoutStick = before.scores().bySeat().get(seat)
                + hand.payments().bySeat().get(seat)
                + hand.sticksTaken().bySeat().get(seat);
        return before.inRiichi().contains(seat)
                || hand.after().scores().bySeat().get(seat) < withoutStick;
    }
}
