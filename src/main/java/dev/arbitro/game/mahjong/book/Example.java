package dev.arbitro.game.mahjong.book;

import static dev.arbitro.game.mahjong.book.BookWords.WORDS;

import dev.arbitro.core.Topic;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reply.Picture;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.mahjong.art.TileGroup;
import dev.arbitro.game.mahjong.art.TilePicture;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.parsing.Term;
import dev.arbitro.game.mahjong.parsing.TermGrammar;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A hand written set by set, as in {@code 123m pon:555z 78s +9s dora:1z}. The winning tile joins the set before it. */
record Example(String text) {

    /** A page with the hand's picture, and the line that scores it. */
    static Topic.Page ofWin(String text) {
        return Topic.Page.of(new Example(text).picture()).withExample("/riichi " + text);
    }

    static List<Tile> tiles(String text) {
        return new Example(text)
                .terms().stream()
                        .flatMap(term -> ((Term.Tiles) term).tiles().stream())
                        .toList();
    }

    static TilePicture.Panel panel(String heading, String tiles) {
        return new TilePicture.Panel(WORDS.say("panel." + heading), List.of(TileGroup.of(tiles(tiles))));
    }

    Picture picture(TilePicture.Panel... extras) {
        return new Picture(
                WORDS.say("picture.tiles", text),
                language -> draw(List.of(extras)).png(language));
    }

    private TilePicture draw(List<TilePicture.Panel> extras) {
        List<TileGroup> groups = new ArrayList<>();
        List<TilePicture.Panel> panels = new ArrayList<>();
        List<Tile> lastSet = List.of();
        for (Term term : terms()) {
            if (term instanceof Term.Tiles set) {
                lastSet = set.tiles();
                groups.add(TileGroup.of(lastSet));
            } else if (term instanceof Term.WinningTile winning) {
                groups.set(groups.size() - 1, completed(lastSet, winning.tile()));
            } else if (term instanceof Term.Call call) {
                groups.add(TileGroup.of(call.meld()));
            } else if (term instanceof Term.Indicators shown) {
                panels.add(panel(Ids.of(shown.keyword()), Notation.of(shown.tiles())));
            }
        }
        panels.addAll(extras);
        return new TilePicture(Optional.empty(), groups, panels);
    }

    private static TileGroup completed(List<Tile> begun, Tile winning) {
        List<Tile> set =
                Tile.sorted(Stream.concat(begun.stream(), Stream.of(winning)).toList());
        return TileGroup.winning(set, set.lastIndexOf(winning)).captioned(WORDS.say("caption.win"));
    }

    private List<Term> terms() {
        return TermGrammar.withTiles(Input.of(text), Language.EN).get(0).terms();
    }
}
