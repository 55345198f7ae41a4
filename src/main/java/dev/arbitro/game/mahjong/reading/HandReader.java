package dev.arbitro.game.mahjong.reading;

import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.Reader;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.reading.check.CheckedWin;
import dev.arbitro.game.mahjong.reading.group.TileGrammar;
import dev.arbitro.game.mahjong.reading.group.TypedTiles;
import dev.arbitro.game.mahjong.reading.group.WinGrammar;
import dev.arbitro.game.mahjong.reading.scan.RiichiScanner;
import dev.arbitro.game.mahjong.reading.scan.ShortHan;
import dev.arbitro.game.mahjong.reading.scan.asking.Asking;
import dev.arbitro.game.mahjong.reading.scan.tiles.Tiles;
import dev.arbitro.game.mahjong.rules.Hand;
import java.util.Optional;
import java.util.function.Function;

/** The reader of a text that is about one riichi hand and nothing else. */
public final class HandReader {
    private static final Scanner SCANNER = RiichiScanner.with(Asking.VOCABULARY);

    private HandReader() {}

    public static Reader<WinGrammar> of(WinGrammar.Subject subject, Language language) {
        return of(terms -> new WinGrammar(terms, language, subject));
    }

    /** For a text that gives either the tiles or the value. */
    public static Reader<WinGrammar> of(Language language) {
        return of(terms -> new WinGrammar(terms, language));
    }

    private static Reader<WinGrammar> of(Function<Terms, WinGrammar> grammar) {
        return Reader.of(SCANNER, terms -> {
            WinGrammar win = grammar.apply(terms);
            terms.each(win::step);
            terms.takeAll(term -> term.is(Common.ASKS) || term.is(Common.ME) || term.is(Common.EACH));
            return win;
        });
    }

    /** For tiles and melds alone. {@code 7h} is a playing card before it is a dragon. */
    public static Reader<TypedTiles> ofTiles(Language language) {
        return Reader.of(SCANNER, terms -> {
            TileGrammar tiles = new TileGrammar(terms, language);
            terms.each(() -> {
                Term first = terms.peek();
                if (!(first.is(ShortHan.class) && Tiles.oneIn(first).isPresent()) && !tiles.step()) {
                    tiles.refuseDigits();
                }
            });
            return tiles.typed();
        });
    }

    /** The tiles of a text that may be unfinished. */
    public static Hand tilesOf(Input input, Request request) {
        return of(WinGrammar.Subject.HAND, request.language())
                .read(
                        input,
                        win -> new CheckedWin(win, request.settings(), Optional.empty())
                                .tiles()
                                .all(),
                        Notation::of);
    }
}
