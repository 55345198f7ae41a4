package dev.arbitro.game.mahjong.waits;

import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.Reader;
import dev.arbitro.game.mahjong.keypad.FilledKeypad;
import dev.arbitro.game.mahjong.notation.TextFaults;
import dev.arbitro.game.mahjong.reading.HandReader;
import dev.arbitro.game.mahjong.reading.check.CheckedWin;
import dev.arbitro.game.mahjong.reading.group.WinGrammar;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Win;
import java.util.Optional;

/** Makes a query of a {@code /waits} text: a hand that is waiting for a tile or about to discard. It may leave its melds out. */
final class WaitsReader {
    private WaitsReader() {}

    static Reader<WinGrammar> reader(Request request) {
        return HandReader.of(WinGrammar.Subject.WAITING_HAND, request.language());
    }

    static WaitsQuery read(Input input, Request request) {
        return reader(request)
                .read(input, win -> query(new CheckedWin(win, request.settings(), Optional.empty())), WaitsQuery::text);
    }

    /** Bare digits belong to the single-suit game. */
    static boolean recognizes(Input input, Request request) {
        return HandReader.of(WinGrammar.Subject.HAND, request.language())
                        .sketch(input)
                        .parts()
                        .tiles()
                        .all()
                        .size()
                >= Hand.WAITING - 3;
    }

    private static WaitsQuery query(CheckedWin win) {
        Hand typed = win.tiles().all();
        if (typed.size() > Hand.FULL || typed.size() % 3 == 0) {
            throw TextFaults.wrongCount(win.parts().input(), "count.waits", typed)
                    .withRepairs(
                            () -> FilledKeypad.offer("waits", typed).stream().toList())
                    .toException();
        }
        Hand hand = win.withRedFives(typed);
        if (hand.size() == Hand.WAITING) {
            // Only chankan depends on the winning tile, so any tile will do for the rest.
            win.require(new Win(
                    hand,
                    hand.concealed().get(0),
                    win.situation().without(Claim.CHANKAN).situation()));
        }
        return new WaitsQuery(hand, win.tiles().sets(), win.situation(), win.table());
    }
}
