package dev.arbitro.game.mahjong.table.reading.check;

import dev.arbitro.core.input.CommandLine;
import dev.arbitro.game.mahjong.rules.table.Play;
import dev.arbitro.game.mahjong.rules.table.WonHand;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.table.reading.ReadPlay;
import dev.arbitro.game.mahjong.table.sheet.ChineseSheet;
import java.util.List;
import java.util.StringJoiner;

/** Writes a win that was given by its tiles as a text with one reading, to ask which of two was meant. */
public record PlayText(TableSetup setup) {

    public String of(Instruction instruction) {
        ReadPlay read = ((Instruction.Enter) instruction).play();
        List<WonHand> wins =
                read.play() instanceof Play.Ron ron ? ron.wins() : List.of(((Play.Tsumo) read.play()).win());
        StringJoiner text = new StringJoiner(" ");
        for (int index = 0; index < wins.size(); index++) {
            WonHand win = wins.get(index);
            text.add(index > 0 ? "and" : read.play() instanceof Play.Ron ? "ron" : "tsumo")
                    .add(name(win.seat()));
            text.add(
                    read.hands().size() == wins.size()
                            ? CommandLine.of(read.hands()
                                            .get(index)
                                            .reply()
                                            .commandLine()
                                            .orElseThrow())
                                    .input()
                                    .text()
                            : valueOf(win, read.play() instanceof Play.Tsumo));
            win.liability().ifPresent(liable -> text.add("liable:" + name(liable.seat())));
        }
        if (read.play() instanceof Play.Ron ron) {
            text.add("from " + name(ron.discarder()));
        }
        read.play().riichi().forEach(seat -> text.add("riichi:" + name(seat)));
        return text.toString();
    }

    /** Words for what a win is worth. */
    String valueOf(WonHand win, boolean isTsumo) {
        return setup.sheet() instanceof ChineseSheet
                ? Integer.toString(win.han())
                : AnnouncedPayment.textOf(win.value(), setup.riichi().scoring(), isTsumo);
    }

    private String name(int seat) {
        return setup.player(seat).name();
    }
}
