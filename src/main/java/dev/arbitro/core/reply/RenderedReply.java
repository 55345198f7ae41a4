package dev.arbitro.core.reply;

import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.StyledLine;
import dev.arbitro.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.slf4j.LoggerFactory;

/**
 * A {@link Reply} worded in one language, with its picture drawn. Nothing in it is left to compute, so nothing in it
 * can fail.
 *
 * @param blocks the sections, and then the notes
 */
public record RenderedReply(
        StyledLine title,
        List<Block> blocks,
        Optional<Image> image,
        Optional<String> commandLine,
        List<List<Button>> buttons) {

    public record Block(Optional<StyledLine> heading, List<StyledLine> lines) {}

    @SuppressWarnings("ArrayRecordComponent") // Handed on as it is, and never compared.
    public record Image(byte[] png, String altText) {}

    /** An {@link Action} with its label worded. */
    public record Button(String label, String change) {}

    public static RenderedReply withoutPicture(Reply reply, Language language) {
        List<Block> blocks = new ArrayList<>();
        for (Reply.Section section : reply.sections()) {
            blocks.add(new Block(
                    section.heading().map(heading -> StyledLine.of(heading, language)),
                    styled(section.lines(), language)));
        }
        if (!reply.notes().isEmpty()) {
            blocks.add(new Block(Optional.empty(), styled(reply.notes(), language)));
        }
        List<List<Button>> buttons = reply.actions().stream()
                .map(row -> row.stream()
                        .map(action -> new Button(action.label().plain(language), action.change()))
                        .toList())
                .toList();
        return new RenderedReply(
                StyledLine.of(reply.title(), language), blocks, Optional.empty(), reply.commandLine(), buttons);
    }

    /** The text is complete without the picture, so one that cannot be drawn is logged and left out. */
    public static RenderedReply withPicture(Reply reply, Language language) {
        RenderedReply rendered = withoutPicture(reply, language);
        try {
            Optional<Image> image = reply.picture()
                    .map(picture -> new Image(
                            picture.drawing().png(language), picture.altText().plain(language)));
            return new RenderedReply(rendered.title, rendered.blocks, image, rendered.commandLine, rendered.buttons);
        } catch (RuntimeException | LinkageError | InternalError failure) {
            LoggerFactory.getLogger(RenderedReply.class).error("A picture could not be drawn", failure);
            return rendered;
        }
    }

    public RenderedReply withoutImage() {
        return new RenderedReply(title, blocks, Optional.empty(), commandLine, buttons);
    }

    /** The buttons in at most five rows of at most five, which both platforms can show. */
    public List<List<Button>> buttonGrid() {
        List<List<Button>> grid = new ArrayList<>();
        for (List<Button> row : buttons) {
            for (int from = 0; from < row.size() && grid.size() < 5; from += 5) {
                grid.add(row.subList(from, Math.min(row.size(), from + 5)));
            }
        }
        return grid;
    }

    private static List<StyledLine> styled(List<Text> lines, Language language) {
        return lines.stream().map(line -> StyledLine.of(line, language)).toList();
    }
}
