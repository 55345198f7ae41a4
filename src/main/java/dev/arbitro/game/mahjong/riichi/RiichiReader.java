package dev.arbitro.game.mahjong.riichi;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.group.Reading;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.fourteen.FourteenTiles;
import dev.arbitro.game.mahjong.notation.TextFaults;
import dev.arbitro.game.mahjong.query.RuleChoice;
import dev.arbitro.game.mahjong.query.TypedSituation;
import dev.arbitro.game.mahjong.reading.HandReader;
import dev.arbitro.game.mahjong.reading.check.CheckedWin;
import dev.arbitro.game.mahjong.reading.group.TypedTiles;
import dev.arbitro.game.mahjong.reading.group.WinGrammar;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.WinningHand;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.HanSource;
import dev.arbitro.game.mahjong.rules.riichi.Yaku;
import dev.arbitro.game.mahjong.rules.shanten.Shanten;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Makes a query of a {@code /riichi} text. */
final class RiichiReader {
    static final HandReader<RiichiQuery> READER =
            new HandReader<>(WinGrammar.Subject.HAND, RiichiReader::query, RiichiQuery::text);

    private RiichiReader() {}

    /** Whether it names about a hand's worth of tiles, and either says how they won or is a complete hand. */
    static boolean recognizes(Input input, Request request) {
        Reading<WinGrammar> sketch =
                HandReader.of(WinGrammar.Subject.HAND, request.language()).sketch(input);
        TypedTiles tiles = sketch.parts().tiles();
        int size = tiles.size();
        if (size < Hand.WAITING - 3
                || (size == Hand.WAITING && tiles.winningTile().isEmpty())) {
            return false;
        }
        boolean saysHowItWon = sketch.said().size() > tiles.pieces().size();
        return size > Hand.FULL
                || saysHowItWon
                || (size == Hand.FULL && Shanten.of(HandReader.tilesOf(input, request)) == Shanten.COMPLETE);
    }

    /** Han, fu and limits are left out: they are the player's guess at the score, which the ruling gives. */
    static RiichiQuery query(CheckedWin win) {
        TypedSituation situation = win.situation();
        Hand typed = win.tiles().hand();
        List<HanSource> named = new ArrayList<>(win.parts().yaku().named().keySet());
        // "Menzen tsumo" usually just means tsumo. It counts as a claim only in an open hand, where it is wrong.
        if (typed.isClosed()) {
            named.remove(Yaku.MENZEN_TSUMO);
        }
        boolean hasBareTenhou = situation.claims().has(Claim.TENHOU)
                && !win.table().choice().isTyped()
                && RuleChoice.presetNamed(win.wordFor(Claim.TENHOU).lower()).isPresent();
        RiichiQuery.Presentation presentation = new RiichiQuery.Presentation(
                win.tiles().sets(),
                win.showsDetails(),
                hasBareTenhou,
                win.parts().shown().indicated());
        Input input = win.parts().input();
        if (win.tiles().pieces().isEmpty() && !situation.claims().isEmpty()) {
            throw announced(
                            input,
                            win.parts().yaku().flag(RiichiWord.RIICHI).get().isPresent())
                    .toException();
        }
        Function<WinningHand, RiichiQuery> queryOf =
                tried -> new RiichiQuery(tried, situation, win.table(), named, presentation);
        WinningHand tiles = new FourteenTiles(input, Family.RIICHI, queryOf::apply)
                .of(typed, win.tiles().winningTile());
        if (win.speaksOfRedFives()) {
            WinningHand marked = WinningHand.of(win.withRedFives(tiles.full()), Optional.empty());
            tiles = new WinningHand(marked.hand(), marked.tile(), tiles.isTileAssumed());
        }
        RiichiQuery query = queryOf.apply(tiles);
        win.require(query.win());
        return query;
    }

    /** In "riichi tsumo pinfu", the command's name may be the first yaku of an announced win. */
    private static Refusal announced(Input input, boolean speaksOfRiichi) {
        return TextFaults.wrongCount(input, "count.riichi", new Hand(List.of(), List.of()))
                .withRepairs(() -> speaksOfRiichi
                        ? List.of(Fix.of("/points " + input.text()))
                        : List.of(
                                Fix.choice(RiichiWords.WORDS.say("button.riichi.on"), "/points riichi " + input.text()),
                                Fix.choice(RiichiWords.WORDS.say("button.riichi.off"), "/points " + input.text())));
    }
}
