package dev.arbitro.game.mahjong.riichi;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.Reader;
import dev.arbitro.core.reading.group.Reading;
import dev.arbitro.game.mahjong.fourteen.FourteenTiles;
import dev.arbitro.game.mahjong.fourteen.Scoring;
import dev.arbitro.game.mahjong.notation.TextFaults;
import dev.arbitro.game.mahjong.query.TableOptions;
import dev.arbitro.game.mahjong.query.TypedSituation;
import dev.arbitro.game.mahjong.reading.HandReader;
import dev.arbitro.game.mahjong.reading.check.CheckedWin;
import dev.arbitro.game.mahjong.reading.group.TypedTiles;
import dev.arbitro.game.mahjong.reading.group.WinGrammar;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.WinningHand;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.HanSource;
import dev.arbitro.game.mahjong.rules.riichi.Yaku;
import dev.arbitro.game.mahjong.rules.shanten.Shanten;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Makes a query of a {@code /riichi} text. */
final class RiichiReader {
    private RiichiReader() {}

    static Reader<WinGrammar> reader(Request request) {
        return HandReader.of(WinGrammar.Subject.HAND, request.language());
    }

    static RiichiQuery read(Input input, Request request) {
        return reader(request)
                .read(
                        input,
                        win -> query(new CheckedWin(win, request.settings(), Optional.empty())),
                        RiichiQuery::text);
    }

    /** Whether it names about a hand's worth of tiles, and either says how they won or is a complete hand. */
    static boolean recognizes(Input input, Request request) {
        Reading<WinGrammar> sketch = reader(request).sketch(input);
        TypedTiles tiles = sketch.parts().tiles();
        int size = tiles.all().size();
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
                && win.table().ruleSet().isEmpty()
                && TableOptions.presetNamed(win.wordFor(Claim.TENHOU).lower()).isPresent();
        RiichiQuery.Presentation presentation = new RiichiQuery.Presentation(
                win.tiles().sets(),
                win.showsDetails(),
                hasBareTenhou,
                win.parts().shown().indicated());
        Input input = win.parts().input();
        if (win.tiles().all().size() == 0 && !situation.claims().isEmpty()) {
            throw announced(
                            input,
                            win.parts().yaku().flag(RiichiWord.RIICHI).get().isPresent())
                    .toException();
        }
        Queries queries = new Queries(situation, win.table(), named, presentation);
        RiichiQuery query = queries.with(
                new FourteenTiles(input, queries).of(typed, win.tiles().winningTile()));
        if (win.parts().counts().of(RiichiWord.AKA).get().isPresent()) {
            Hand full = win.withRedFives(query.fullHand());
            Tile winning = full.concealed().get(full.concealed().size() - 1);
            query = query.withTiles(full.minus(winning), winning, query.isTileAssumed());
        }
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

    /** Everything that a text says but its tiles. */
    private record Queries(
            TypedSituation situation, TableOptions table, List<HanSource> named, RiichiQuery.Presentation presentation)
            implements Scoring {
        RiichiQuery with(WinningHand tiles) {
            return new RiichiQuery(
                    tiles.hand(), tiles.tile(), tiles.isTileAssumed(), situation, table, named, presentation);
        }

        @Override
        public String command() {
            return "riichi";
        }

        @Override
        public boolean accepts(WinningHand tiles) {
            return with(tiles).isComplete() && with(tiles).allowsItsMelds();
        }

        @Override
        public String text(WinningHand tiles) {
            return with(tiles).text();
        }

        @Override
        public String waitsLine(Hand hand) {
            return with(new WinningHand(hand, Tile.EAST, false)).waitsLine(hand);
        }
    }
}
