package dev.arbitro.game.mahjong.table.board;

import static dev.arbitro.game.mahjong.table.board.BoardWords.WORDS;
import static dev.arbitro.game.mahjong.table.board.Choices.without;

import dev.arbitro.core.RefusalException;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.table.Play;
import dev.arbitro.game.mahjong.rules.table.Resolution;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.rules.table.WonHand;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.table.sheet.Scoresheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** In the last hand, the cheapest wins that put each of the others first, with the honba and sticks on the table. */
record Comebacks(TableSetup setup, TableState state) {

    List<Text> lines() {
        return state.scores().ranking().stream()
                .skip(1)
                .map(seat -> WORDS.say("need.line", setup.name(seat), waysOf(seat)))
                .toList();
    }

    private Text waysOf(int seat) {
        if (state.barred().contains(seat)) {
            return WORDS.say("need.barred");
        }
        Style style = Style.of(setup);
        List<WonHand> aims = style.aims(seat);
        int leader = state.scores().ranking().get(0);
        Optional<WonHand> offAnyone = aims.stream()
                .filter(win -> without(setup, seat).stream().allMatch(other -> comesFirst(win, Optional.of(other))))
                .findFirst();
        String family = setup.sheet().hasSticks() ? ".riichi" : ".chinese";
        List<Text> ways = new ArrayList<>();
        offAnyone.ifPresent(win -> ways.add(WORDS.say("need.ron" + family, style.aim(win, false, state))));
        aims.stream()
                .filter(win -> comesFirst(win, Optional.of(leader)))
                .findFirst()
                .filter(win -> !offAnyone.equals(Optional.of(win)))
                .ifPresent(win -> ways.add(WORDS.say("need.direct", style.aim(win, false, state), setup.name(leader))));
        aims.stream()
                .filter(win -> comesFirst(win, Optional.empty()))
                .findFirst()
                .ifPresent(win -> ways.add(style.aim(win, true, state)));
        return ways.isEmpty() ? WORDS.say("need.more" + family, style.size(aims.get(aims.size() - 1))) : Text.or(ways);
    }

    /** A shared first place is not enough, nor is a win that the sheet would refuse. */
    private boolean comesFirst(WonHand win, Optional<Integer> discarder) {
        Scoresheet sheet = setup.sheet();
        try {
            Resolution won = sheet.resolve(Play.won(List.of(win), discarder, Set.of()), state, setup::name);
            return sheet.ending(won).placings().get(win.seat()).place() == 1;
        } catch (RefusalException tooHigh) {
            return false;
        }
    }
}
