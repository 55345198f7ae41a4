package dev.arbitro.game.mahjong.table.board;

import static dev.arbitro.game.mahjong.table.board.BoardWords.WORDS;

import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reply.Picture;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.picture.SizedFont;
import java.util.List;
import java.util.stream.IntStream;

/** The players of a picture's rows. A name in a script that the font lacks becomes the number of its row. */
public record DrawnNames(List<Participant> rows) {

    public String of(int row, Language language) {
        return SizedFont.drawable(rows.get(row).name())
                .orElseGet(() -> standIn(row).plain(language));
    }

    public Picture in(Text altText, Picture.Drawing drawing) {
        return new Picture(altText, drawing)
                .withStandIns(() -> IntStream.range(0, rows.size())
                        .filter(row -> SizedFont.drawable(rows.get(row).name()).isEmpty())
                        .mapToObj(row ->
                                new Picture.StandIn(standIn(row), rows.get(row).shown()))
                        .toList());
    }

    private static Text standIn(int row) {
        return WORDS.say("picture.player", row + 1);
    }
}
