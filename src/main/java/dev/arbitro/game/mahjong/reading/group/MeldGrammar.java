package dev.arbitro.game.mahjong.reading.group;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Fault;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.notation.MahjongError;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.notation.TextFaults;
import dev.arbitro.game.mahjong.reading.scan.tiles.HandWord;
import dev.arbitro.game.mahjong.reading.scan.tiles.Tiles;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes melds: the word before or after the tiles, and brackets. */
record MeldGrammar(Terms terms, RunGrammar runs) {
    private static final Set<HandWord> CALLS = EnumSet.of(HandWord.CHI, HandWord.PON, HandWord.KAN, HandWord.ANKAN);

    /** {@code chi:678m}, {@code pon E E E}, {@code kan 3s}, {@code open 123m}, {@code (123m)}. */
    Optional<Meld> take() {
        Term first = terms.peek();
        if (first.is(Common.OPEN_BRACKET)) {
            return terms.attempt(this::inBrackets);
        }
        HandWord word = wordOf(first);
        if (word == null) {
            return Optional.empty();
        }
        Optional<Meld> meld = terms.attempt(this::wordFirst);
        if (meld.isEmpty() && CALLS.contains(word)) {
            throw badMeld(terms.take(), word).toException();
        }
        return meld;
    }

    /** {@code 333s pon}. If the tiles after the word make that meld too, those are the likelier. */
    Optional<Meld> endedByWord(List<Tile> tiles) {
        int ahead = terms.peek().is(Common.OPEN_BRACKET) ? 1 : 0;
        HandWord word = terms.peek(ahead).isKey() ? null : wordOf(terms.peek(ahead));
        if (word == null) {
            return Optional.empty();
        }
        return terms.attempt(() -> {
            terms.take(Common.OPEN_BRACKET);
            boolean leads = beginsMeld();
            terms.take();
            return meldOf(withClosed(word), tiles).filter(meld -> terms.usually() != leads);
        });
    }

    /** After {@code open 123m}, the sets that follow are called too, if nothing but sets follows. */
    List<Piece> furtherCalls() {
        List<Piece> calls = new ArrayList<>();
        return terms.attempt(() -> {
                    for (skipGaps(); terms.peek().is(Tiles.class) && !runs.isLoneE(); skipGaps()) {
                        Term first = terms.peek();
                        Optional<Meld> meld = runs.take().flatMap(Meld::called);
                        if (meld.isEmpty()) {
                            return Optional.empty();
                        }
                        calls.add(new Piece.Melded(terms.since(first), meld.get()));
                    }
                    return Optional.of(calls);
                })
                .orElse(List.of());
    }

    private void skipGaps() {
        while (terms.peek().is(Common.COMMA)
                || (terms.peek().is(Common.AND)
                        && (runs.isLoneE() || !terms.peek().is(Tiles.class)))) {
            terms.take();
        }
    }

    private boolean beginsMeld() {
        List<Meld> found = new ArrayList<>(1);
        terms.attempt(() -> {
            wordFirst().ifPresent(found::add);
            return Optional.empty();
        });
        return !found.isEmpty();
    }

    private Optional<Meld> wordFirst() {
        HandWord word = terms.take(HandWord.class).orElseThrow();
        terms.take(HandWord.ON);
        terms.take(Common.OPEN_BRACKET);
        int size = word == HandWord.KAN || word == HandWord.ANKAN || word == HandWord.CLOSED ? 4 : 3;
        return terms.attempt(() -> {
                    List<Tile> tiles = takeUpTo(size);
                    return tiles.size() < size ? Optional.empty() : meldOf(withClosed(word), tiles);
                })
                .or(() ->
                        runs.take().filter(tiles -> !touchesTiles()).flatMap(tiles -> meldOf(withClosed(word), tiles)));
    }

    private boolean touchesTiles() {
        return terms.previous().touches(terms.peek()) && terms.peek().is(Tiles.class);
    }

    /** {@code kan 3s chiuso}. */
    private HandWord withClosed(HandWord word) {
        int ahead = terms.peek().is(Common.OPEN_BRACKET) ? 1 : 0;
        if (word != HandWord.KAN || !terms.peek(ahead).is(HandWord.CLOSED)) {
            return word;
        }
        terms.take(Common.OPEN_BRACKET);
        terms.take();
        return HandWord.ANKAN;
    }

    /** Round brackets hold a called meld and square ones a concealed kan. Around anything but several tiles they say nothing. */
    private Optional<Meld> inBrackets() {
        Term open = terms.take();
        boolean isRound = open.word().text().equals("(");
        List<Tile> tiles = takeUpTo(Hand.FULL);
        boolean isClosed = terms.take(Common.CLOSE_BRACKET);
        if (tiles.size() < 2 || open.word().text().equals("{") || (!isClosed && terms.hasNext())) {
            return Optional.empty();
        }
        Word whole = terms.since(open);
        return Optional.of(meldOf(isRound ? HandWord.OPEN : HandWord.ANKAN, tiles)
                .filter(meld -> isClosed)
                .orElseThrow(() -> TextFaults.of(
                                MahjongError.BAD_MELD, whole, isRound ? "meld.round-brackets" : "meld.square-brackets")
                        .withRepairs(() -> withoutBrackets(whole, tiles))
                        .toException()));
    }

    private static List<Fix> withoutBrackets(Word whole, List<Tile> tiles) {
        Fix concealed = Fix.choice(
                TextFaults.WORDS.say("button.no-brackets"), whole.source().replaceAll("[()\\[\\]]", " "));
        return Stream.concat(asCalled(whole, tiles).stream(), Stream.of(concealed))
                .toList();
    }

    private Refusal badMeld(Term first, HandWord word) {
        List<Tile> tiles = takeUpTo(word == HandWord.CHI || word == HandWord.PON ? 3 : 4);
        // A bad tile or a slip for one is the fault, and not the meld that it spoils.
        if (tiles.isEmpty() && terms.peek().is(Fault.class)) {
            return terms.take(Fault.class).orElseThrow().refusal();
        }
        Word whole = terms.since(first);
        return TextFaults.of(MahjongError.BAD_MELD, whole, "meld." + Ids.of(word))
                .at(tiles.isEmpty() && terms.peek().isUnknown() ? terms.peek().end() : whole.position())
                .withRepairs(() -> asCalled(whole, tiles).stream().toList());
    }

    private static Optional<Fix> asCalled(Word whole, List<Tile> tiles) {
        return Meld.called(tiles).map(meld -> TextFaults.choice(whole, Notation.of(meld)));
    }

    private List<Tile> takeUpTo(int size) {
        List<Tile> tiles = new ArrayList<>();
        while (tiles.size() < size && runs.take().filter(tiles::addAll).isPresent()) {
            if (tiles.size() < size && terms.peek(1).is(Tiles.class) && !terms.take(Common.COMMA)) {
                terms.take(Common.MINUS);
            }
        }
        return tiles;
    }

    private static @Nullable HandWord wordOf(Term term) {
        return term.as(HandWord.class)
                .filter(word -> CALLS.contains(word) || word == HandWord.OPEN || word == HandWord.CLOSED)
                .orElse(null);
    }

    /** One tile stands for its pon or kan. */
    private static Optional<Meld> meldOf(HandWord word, List<Tile> typed) {
        boolean standsForAll = typed.size() == 1 && CALLS.contains(word);
        List<Tile> tiles = standsForAll ? RunGrammar.copiesOf(typed.get(0), word == HandWord.PON ? 3 : 4) : typed;
        return switch (word) {
            case CHI -> Meld.of(Meld.Call.CHI, tiles);
            case PON -> Meld.of(Meld.Call.PON, tiles);
            case KAN -> Meld.of(Meld.Call.KAN, tiles);
            case ANKAN, CLOSED -> Meld.of(Meld.Call.ANKAN, tiles);
            default -> Meld.called(tiles);
        };
    }
}
