package dev.arbitro.game.mahjong.parsing;

import dev.arbitro.core.Fix;
import dev.arbitro.core.input.Tokenizer;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Options;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.notation.TileRun;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Claims;
import dev.arbitro.game.mahjong.rules.riichi.Dora;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The part of the grammar for words that take a list: {@code discards:} and {@code unused:}. */
final class ListGrammar {
    private final TermScanner scanner;
    private final Tokenizer text;

    ListGrammar(TermScanner scanner) {
        this.scanner = scanner;
        this.text = scanner.text;
    }

    /** Tiles with no space between them are one list. More after a space are discards too, unless the hand is still to come. */
    void discards(Steps steps, int end) {
        List<Tile> tiles = new ArrayList<>();
        Term touching = null;
        Term all = null;
        TileRun run = scanner.runAt(scanner.valueAfter(end));
        while (run != null) {
            tiles.addAll(run.tiles());
            all = new Term.Discards(steps.upTo(run.end()), List.copyOf(tiles));
            if (touching == null && text.charAt(run.end()) == ' ') {
                touching = all;
            }
            int next = text.skip(run.end(), " ,-");
            run = scanner.wordsAt(next).isEmpty() || text.isDigit(next) || text.isUpperCase(next)
                    ? scanner.peekRun(next)
                    : namedHonourAt(next);
        }
        if (all == null) {
            Word typed = scanner.hasColonAt(end) ? scanner.rawValue(end + 1) : text.word(end, end);
            Word whole = steps.upTo(typed.end());
            steps.fault(
                    typed.end(),
                    Options.badValue(Keyword.DISCARDS.id(), typed, TermRefusals.WORDS.say("discards.expected"))
                            .withRepair(() -> Fix.dropping(whole)));
            return;
        }
        boolean followsHand = IntStream.range(0, steps.start()).anyMatch(at -> isHandAt(at));
        steps.add(all, followsHand ? 0 : 1);
        if (touching != null && !touching.equals(all)) {
            steps.add(touching, followsHand ? 1 : 0);
        }
    }

    private @Nullable TileRun namedHonourAt(int at) {
        TileRun run = scanner.peekRun(at);
        return run != null && run.form() == TileRun.Form.HONOUR_NAME ? run : null;
    }

    private boolean isHandAt(int at) {
        return (at == 0 || text.charAt(at - 1) == ' ') && scanner.peekRun(at) != null;
    }

    /** Only Arbitro writes this list, so it is read in Arbitro's own spelling. */
    void unused(Steps steps, int end) {
        if (!scanner.hasColonAt(end)) {
            return;
        }
        Word list = scanner.rawValue(end + 1);
        Optional<UnusedWords> words = Optional.of(UnusedWords.NONE);
        for (int at = list.position(); at < list.end(); at = text.until(at, ", ;") + 1) {
            Word item = text.word(at, text.until(at, ", ;"));
            words = words.flatMap(earlier -> with(earlier, item));
        }
        Word whole = steps.upTo(list.end());
        if (words.isPresent()) {
            steps.add(new Term.Unused(whole, words.get()), 0);
        } else {
            steps.fault(whole.end(), Options.unknown(whole).withRepair(() -> Fix.dropping(whole)));
        }
    }

    private Optional<UnusedWords> with(UnusedWords words, Word item) {
        String typed = item.lower();
        if (typed.matches("seat:[eswn]")) {
            return Optional.of(words.withSeat(
                    Optional.of(Wind.ALL.get("eswn".indexOf(typed.charAt(typed.length() - 1))))));
        }
        if (typed.matches("ura:(\\d\\d?|(\\d+[mpsz])+)")) {
            return Optional.of(words.withUra(uraAt(item.position() + "ura:".length(), item.end()))
                    .replacing(Claims.NONE, Claims.of(Claim.URA_DORA)));
        }
        return Ids.find(Keyword.class, typed)
                .flatMap(Keyword::claim)
                .map(claim -> words.replacing(Claims.NONE, Claims.of(claim)));
    }

    private Dora uraAt(int start, int end) {
        if (text.endOfDigits(start) == end) {
            return new Dora.Counted(Keyword.URA.countIn(text.word(start, end)));
        }
        List<Tile> indicators = new ArrayList<>();
        for (TileRun run = scanner.runAt(start); run != null; run = run.end() < end ? scanner.runAt(run.end()) : null) {
            indicators.addAll(run.tiles());
        }
        return new Dora.Indicated(List.copyOf(indicators));
    }
}
