package dev.arbitro.game.mahjong.reading;

import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.Reader;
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
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The reader of a command whose text is about one riichi hand and nothing else.
 *
 * @param spelling writes a query as a text that reads back as it
 */
public record HandReader<Q>(WinGrammar.Subject subject, Function<CheckedWin, Q> query, Function<Q, String> spelling) {

    private static final Scanner SCANNER = RiichiScanner.with(Asking.VOCABULARY);

    public Q read(Input input, Request request) {
        return of(subject, request.language())
                .read(input, win -> query.apply(new CheckedWin(win, request.settings(), Optional.empty())), spelling);
    }

    /** For the line of a button, which says all that matters. */
    public Q read(Input line) {
        return read(line, Request.outsideChat(Language.EN));
    }

    public List<String> corrected(Input line, Input reply, Request request) {
        return of(subject, request.language()).corrected(line, reply);
    }

    public static Reader<WinGrammar> of(WinGrammar.Subject subject, Language language) {
        return Reader.of(SCANNER, terms -> {
            WinGrammar win = new WinGrammar(terms, language, subject);
            terms.each(win::step);
            terms.takeAll(Asking::goesWithAnyHand);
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
        return new HandReader<>(WinGrammar.Subject.HAND, win -> win.tiles().all(), Notation::of).read(input, request);
    }
}
