package dev.arbitro.game.mahjong.riichi;

import static dev.arbitro.game.mahjong.riichi.RiichiReader.READER;
import static dev.arbitro.game.mahjong.riichi.RiichiWords.USAGE;

import dev.arbitro.core.Command;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Keypad;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Request;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.hints.NextWords;
import dev.arbitro.game.mahjong.hints.TileHints;
import dev.arbitro.game.mahjong.keypad.WinKeypad;
import dev.arbitro.game.mahjong.reading.HandReader;
import dev.arbitro.game.mahjong.reading.check.CheckedWin;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.riichi.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code /riichi}: full Japanese scoring. */
public final class RiichiCommand implements Command {

    /** Likeliest first, because a list of suggestions is short. */
    private static final List<String> WIN_WORDS = Stream.of(
                    List.of("tsumo", "ron", "riichi", "ippatsu", "dora:", "ura:", "dealer"),
                    List.of("seat:S", "seat:W", "seat:N", "round:S", "honba:1", "sticks:1"),
                    NextWords.RULE_SETS,
                    List.of("double-riichi", "haitei", "houtei", "rinshan", "chankan", "tenhou", "chiihou", "renhou"),
                    List.of("seat:E", "round:E", "round:W", "round:N"),
                    List.of("kuitan:off", "kuitan:on", "kiriage:on", "kiriage:off", "sanma", "kita:1", "details"))
            .flatMap(List::stream)
            .toList();

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Optional<Keypad> keypad() {
        return Optional.of(WinKeypad.of(Family.RIICHI));
    }

    @Override
    public Outcome rule(Input input, Request request) {
        return rule(READER.read(input, request), input);
    }

    /** Rules on a hand that another command has read. */
    public static Outcome rule(CheckedWin win) {
        return rule(RiichiReader.query(win), win.parts().input());
    }

    private static Outcome rule(RiichiQuery query, Input input) {
        ScoredQuery scored = ScoredQuery.of(query);
        if (scored.verdict() instanceof Verdict.Incomplete) {
            return RiichiRefusals.incomplete(query, input.end());
        }
        if (!scored.discardedWaits().isEmpty()) {
            return RiichiRefusals.furiten(scored, input.end());
        }
        if (scored.verdict() instanceof Verdict.Score score) {
            return new RiichiRuling(scored, score);
        }
        return RiichiRefusals.noYaku(scored, ((Verdict.NoYaku) scored.verdict()).reading(), input.end());
    }

    @Override
    public Optional<String> amend(Input input, String change) {
        return ButtonChanges.apply(READER.read(input), change).map(RiichiQuery::text);
    }

    @Override
    public boolean recognizes(Input input, Request request) {
        return RiichiReader.recognizes(input, request);
    }

    @Override
    public List<String> correct(Input input, Input correction, Request request) {
        return READER.corrected(input, correction, request);
    }

    @Override
    public Hints hints(Input input, Request request) {
        return new TileHints(
                        Hand.FULL,
                        text -> HandReader.tilesOf(text, request),
                        whole -> NextWords.among(WIN_WORDS, whole, text -> READER.read(text, request)))
                .on(input);
    }
}
