package dev.arbitro.game.mahjong.riichi;

import static dev.arbitro.game.mahjong.riichi.RiichiWords.WORDS;

import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.art.TileGroup;
import dev.arbitro.game.mahjong.art.TilePicture;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.rules.Interpretation;
import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.Wait;
import dev.arbitro.game.mahjong.rules.riichi.Dora;
import dev.arbitro.game.mahjong.rules.riichi.Win;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A complete hand laid out as one reading has it, in words and as a picture. */
final class WinLayout {
    private final Win win;
    private final Interpretation reading;
    private final Players players;
    private final List<String> notation = new ArrayList<>();
    private final List<TileGroup> tileGroups = new ArrayList<>();

    /** The concealed tiles that no group has taken yet. A reading knows only kinds, and these know the red fives. */
    private final List<Tile> unplaced;

    WinLayout(Win win, Interpretation reading, Players players) {
        this.players = players;
        this.win = win;
        this.reading = reading;
        unplaced = new ArrayList<>(Tile.sorted(win.hand().concealed()));
        Tile winning = win.tile().kind();
        switch (reading.form()) {
            case SETS -> {
                for (int set = 0; set < 4 - win.hand().melds().size(); set++) {
                    addGroup(reading.sets().get(set).tiles(), set == reading.completed());
                }
                addGroup(List.of(reading.pair(), reading.pair()), reading.completed() == Interpretation.NO_SET);
            }
            case SEVEN_PAIRS ->
                kindsOf(win).stream().distinct().forEach(kind -> addGroup(List.of(kind, kind), kind == winning));
            case THIRTEEN_ORPHANS -> {
                for (long part : new long[] {Kinds.TERMINALS, Kinds.WINDS, Kinds.DRAGONS}) {
                    addGroup(
                            kindsOf(win).stream()
                                    .filter(kind -> kind.isIn(part))
                                    .toList(),
                            winning.isIn(part));
                }
            }
        }
        for (Meld meld : win.hand().melds()) {
            notation.add(Notation.of(meld));
            tileGroups.add(TileGroup.of(meld));
        }
    }

    private static List<Tile> kindsOf(Win win) {
        return Tile.sorted(win.hand().plus(win.tile()).concealed()).stream()
                .map(Tile::kind)
                .toList();
    }

    private void addGroup(List<Tile> kinds, boolean hasWinningTile) {
        int winner = hasWinningTile ? kinds.lastIndexOf(win.tile().kind()) : -1;
        List<Tile> tiles = new ArrayList<>();
        for (Tile kind : kinds) {
            tiles.add(tiles.size() == winner ? win.tile() : take(kind));
        }
        notation.add(Notation.of(tiles));
        tileGroups.add(hasWinningTile ? TileGroup.winning(tiles, winner).captioned(way()) : TileGroup.of(tiles));
    }

    private Tile take(Tile kind) {
        Tile tile = unplaced.contains(kind) ? kind : Tile.redFive(kind.suit());
        unplaced.remove(tile);
        return tile;
    }

    private Text way() {
        return Text.of(win.situation().isTsumo() ? "Tsumo" : "Ron");
    }

    /** The sets, then the winning tile and its wait. */
    List<Text> lines() {
        boolean thirteenWays = reading.form() == Interpretation.Form.THIRTEEN_ORPHANS && reading.waited() == Wait.TANKI;
        Text wait = thirteenWays ? WORDS.say("riichi.thirteen-ways") : Names.of(reading.waited());
        return List.of(
                Text.code(String.join(" ", notation)), WORDS.say("riichi.won-on", way(), Names.of(win.tile()), wait));
    }

    Text altText() {
        return WORDS.say("picture.tiles", Text.join(". ", lines()));
    }

    TilePicture picture(Text headline) {
        List<TileGroup> indicators = new ArrayList<>();
        addIndicators(indicators, win.situation().dora(), "picture.dora");
        addIndicators(indicators, win.situation().ura(), "picture.ura");
        long dora = win.situation().doraKinds(players);
        if (win.situation().kita() > 0) {
            indicators.add(TileGroup.of(Collections.nCopies(win.situation().kita(), Tile.NORTH))
                    .withDora(dora)
                    .captioned(Text.of("Kita")));
        }
        return new TilePicture(
                headline,
                tileGroups.stream().map(group -> group.withDora(dora)).toList(),
                indicators.isEmpty() ? List.of() : List.of(new TilePicture.Panel(Optional.empty(), indicators)));
    }

    private static void addIndicators(List<TileGroup> tileGroups, Dora dora, String caption) {
        if (!dora.indicators().isEmpty()) {
            tileGroups.add(TileGroup.of(dora.indicators())
                    .captioned(WORDS.say(caption, dora.indicators().size())));
        }
    }
}
