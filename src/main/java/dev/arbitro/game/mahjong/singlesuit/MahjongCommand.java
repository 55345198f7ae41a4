package dev.arbitro.game.mahjong.singlesuit;

import static dev.arbitro.game.mahjong.singlesuit.SingleSuitWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Json;
import dev.arbitro.core.Keypad;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.art.TileGroup;
import dev.arbitro.game.mahjong.art.TilePicture;
import dev.arbitro.game.mahjong.keypad.DigitKeypad;
import dev.arbitro.game.mahjong.notation.MahjongError;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import dev.arbitro.game.mahjong.rules.singlesuit.ScoredHand;
import dev.arbitro.game.mahjong.rules.singlesuit.SingleSuit;
import java.util.List;
import java.util.Optional;

/** {@code /mahjong}: the single-suit game. Tiles with suits go to {@code /riichi}. */
public final class MahjongCommand implements Command {
    private static final Usage USAGE = Usage.of("mahjong", "tiles", WORDS, List.of("11112345678999", "1112345678999"));
    private static final int MAX_SWAPS = 4;

    private final Command riichi;

    public MahjongCommand(Command riichi) {
        this.riichi = riichi;
    }

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Optional<Keypad> keypad() {
        return Optional.of(DigitKeypad.EMPTY);
    }

    @Override
    public Outcome rule(Input input, Request request) {
        if (DigitReader.hasSuits(input, request.language())) {
            return delegateToRiichi(input, request);
        }
        List<Tile> tiles = DigitReader.hand(input);
        TileCounts counts = TileCounts.of(tiles);
        if (tiles.size() == Hand.WAITING) {
            return new SingleSuitWaitsRuling(tiles, SingleSuit.waits(counts));
        }
        List<ScoredHand> readings = SingleSuit.readings(counts);
        return readings.isEmpty() ? refuseIncomplete(input, tiles) : new SingleSuitRuling(readings);
    }

    private Outcome delegateToRiichi(Input input, Request request) {
        Text notice = WORDS.say("single.handed-over");
        try {
            Outcome outcome = riichi.rule(input, request);
            return outcome instanceof Refusal refusal ? noting(refusal, notice) : new Noted((Ruling) outcome, notice);
        } catch (RefusalException refused) {
            return noting(refused.refusal(), notice);
        }
    }

    private Refusal noting(Refusal refusal, Text notice) {
        return refusal.withAdvice(notice)
                .withExample(refusal.example().orElse(riichi.usage().firstExample()));
    }

    private record Noted(Ruling ruling, Text note) implements Ruling {
        @Override
        public Reply reply() {
            return ruling.reply().toBuilder().note(note).build();
        }

        @Override
        public Reply fullReply() {
            return ruling.fullReply().toBuilder().note(note).build();
        }

        @Override
        public void writeFields(Json json) {
            ruling.writeFields(json);
        }
    }

    private static Refusal refuseIncomplete(Input input, List<Tile> tiles) {
        TileCounts counts = TileCounts.of(tiles);
        Text reason = WORDS.say(counts.pairs() == 7 ? "single.seven-pairs" : "single.incomplete");
        Hand hand = new Hand(tiles, List.of());
        Refusal refusal = Refusal.of(MahjongError.INCOMPLETE_HAND, input.end(), reason)
                .withExtras(reply ->
                        reply.picture(SingleSuitWaitsRuling.altText(tiles), TilePicture.of(TileGroup.of(hand))));
        List<SingleSuit.Swap> swaps = SingleSuit.swaps(counts);
        if (swaps.isEmpty()) {
            return refusal.withAdvice(WORDS.say("single.no-swap"));
        }
        List<Text> best = swaps.stream()
                .limit(MAX_SWAPS)
                .map(swap -> WORDS.say(
                        "single.swap",
                        swap.out().rank(),
                        swap.in().tile().rank(),
                        swap.in().scoredHand().points()))
                .toList();
        Hand completed = hand.minus(swaps.get(0).out()).plus(swaps.get(0).in().tile());
        return refusal.withAdvice(
                        WORDS.say(swaps.size() > MAX_SWAPS ? "single.best-swaps" : "single.swaps", Text.or(best)))
                .withRepair(() -> Fix.choice(best.get(0), Notation.digits(Tile.sorted(completed.concealed()))));
    }

    @Override
    public boolean recognizes(Input input, Request request) {
        return DigitReader.hand(input).size() >= Hand.WAITING;
    }

    @Override
    public List<String> correct(Input input, Input correction, Request request) {
        boolean isWholeHand = DigitReader.tilesOf(correction).size() >= Hand.WAITING;
        boolean addsTile = DigitReader.tilesOf(correction).size() == 1
                && DigitReader.tilesOf(input).size() == Hand.WAITING;
        return isWholeHand || addsTile ? List.of((addsTile ? input.text() : "") + correction.text()) : List.of();
    }

    @Override
    public Hints hints(Input input, Request request) {
        if (DigitReader.hasSuits(input, request.language())) {
            return riichi.hints(input, request);
        }
        List<Tile> tiles = DigitReader.tilesOf(input);
        if (tiles.isEmpty() || tiles.size() >= Hand.FULL) {
            return Hints.NONE;
        }
        if (tiles.size() < Hand.WAITING) {
            return Hints.words(Optional.of(WORDS.say("hint.progress", tiles.size(), Hand.FULL)), List.of());
        }
        return Hints.texts(SingleSuit.waits(TileCounts.of(tiles)).stream()
                .map(wait -> input.text() + wait.tile().rank())
                .toList());
    }
}
