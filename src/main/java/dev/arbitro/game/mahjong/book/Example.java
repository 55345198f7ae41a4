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
import dev.arbitro.game.mahjong.reading.HandReader;
import dev.arbitro.game.mahjong.reading.group.Piece;
import dev.arbitro.game.mahjong.reading.group.WinGrammar;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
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
        return new Example(text).read().tiles().hand().concealed();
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
        WinGrammar win = read();
        for (Piece piece : win.tiles().pieces()) {
            if (piece instanceof Piece.Winning winning) {
                groups.set(groups.size() - 1, completed(lastSet, winning.tile()));
            } else if (piece instanceof Piece.Melded melded) {
                groups.add(TileGroup.of(melded.meld()));
            } else {
                lastSet = piece.tiles();
                groups.add(TileGroup.of(lastSet));
            }
        }
        win.shown().all().stream()
                .filter(shown -> shown.kind() != RiichiWord.DISCARDS)
                .forEach(shown -> panels.add(panel(Ids.of(shown.kind()), Notation.of(shown.tiles()))));
        panels.addAll(extras);
        return new TilePicture(Optional.empty(), groups, panels);
    }

    private static TileGroup completed(List<Tile> begun, Tile winning) {
        List<Tile> set =
                Tile.sorted(Stream.concat(begun.stream(), Stream.of(winning)).toList());
        return TileGroup.winning(set, set.lastIndexOf(winning)).captioned(WORDS.say("caption.win"));
    }

    private WinGrammar read() {
        return HandReader.of(WinGrammar.Subject.HAND, Language.EN)
                .sketch(Input.of(text))
                .parts();
    }
}
