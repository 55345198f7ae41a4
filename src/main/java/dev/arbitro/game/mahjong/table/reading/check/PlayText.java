package dev.arbitro.game.mahjong.table.reading.check;

import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.rules.table.Play;
import dev.arbitro.game.mahjong.rules.table.WonHand;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.table.log.Verb;
import dev.arbitro.game.mahjong.table.sheet.ChineseSheet;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Writes an entry as a text that has one reading. */
public record PlayText(TableSetup setup) {

    /** Only a win's tiles can be read in two ways. */
    public String of(Instruction instruction) {
        Play play = ((Instruction.Enter) instruction).play().play();
        return win(play.wins(), play.dealtIn(), play.riichi());
    }

    String win(List<WonHand> wins, Optional<Integer> discarder, Set<Integer> riichi) {
        StringJoiner text = new StringJoiner(" and ", discarder.isEmpty() ? "tsumo " : "ron ", "");
        for (WonHand win : wins) {
            List<Integer> liable =
                    win.liability().map(WonHand.Liability::seat).stream().toList();
            text.add(name(win.seat()) + " " + valueOf(win, discarder.isEmpty()) + option("liable", liable));
        }
        return text + discarder.map(seat -> " from " + name(seat)).orElse("") + option("riichi", riichi);
    }

    /** A verb and those whom it is about. */
    String call(Verb verb, Collection<Integer> subjects) {
        return Ids.of(verb)
                + subjects.stream().sorted().map(seat -> " " + name(seat)).collect(Collectors.joining());
    }

    /** Such as {@code riichi:Anna,Bruno}, after a space. Nothing if there is nobody. */
    String option(String key, Collection<Integer> seats) {
        String names = seats.stream().sorted().map(this::name).collect(Collectors.joining(","));
        return seats.isEmpty() ? "" : " " + key + ":" + names;
    }

    private String valueOf(WonHand win, boolean isTsumo) {
        if (!win.notation().isEmpty()) {
            return win.notation();
        }
        if (setup.sheet() instanceof ChineseSheet) {
            return Integer.toString(win.han());
        }
        return win.fu() > 0 && win.han() > 0 && win.value().limit().isEmpty()
                ? win.han() + " han " + win.fu() + " fu"
                : AnnouncedPayment.textOf(win.value(), setup.riichi().scoring(), isTsumo);
    }

    private String name(int seat) {
        return setup.player(seat).name();
    }
}
