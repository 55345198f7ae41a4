package dev.arbitro.core.reply;

import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.StyledLine;
import dev.arbitro.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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
        List<List<Button>> buttons,
        Optional<Attachment> file) {

    private static final Bundle WORDS = Bundle.of(RenderedReply.class, "messages");

    /** A section, or notes. */
    public record Block(Optional<StyledLine> heading, List<StyledLine> lines, boolean isNotes) {}

    @SuppressWarnings("ArrayRecordComponent") // Handed on as it is, and never compared.
    public record Image(byte[] png, String altText, boolean isIncidental) {}

    /** An {@link Action} with its label worded. */
    public record Button(String label, String change, Optional<String> menu, boolean isEnabled, boolean isShared) {
        public static Button of(Action action, Language language) {
            return new Button(
                    action.label().plain(language),
                    action.change(),
                    action.menu().map(name -> name.plain(language)),
                    action.isEnabled(),
                    action.isShared());
        }
    }

    public static RenderedReply withoutPicture(Reply reply, Language language) {
        List<Block> blocks = new ArrayList<>();
        for (Reply.Section section : reply.sections()) {
            blocks.add(new Block(
                    section.heading().map(heading -> StyledLine.of(heading, language)),
                    styled(section.lines(), language),
                    false));
        }
        if (!reply.notes().isEmpty()) {
            blocks.add(new Block(Optional.empty(), styled(reply.notes(), language), true));
        }
        List<List<Button>> buttons = reply.actions().stream()
                .map(row ->
                        row.stream().map(action -> Button.of(action, language)).toList())
                .toList();
        return new RenderedReply(
                StyledLine.of(reply.title(), language),
                blocks,
                Optional.empty(),
                reply.commandLine(),
                buttons,
                reply.file());
    }

    /** The text is complete without the picture, so one that cannot be drawn is logged and left out. */
    public static RenderedReply withPicture(Reply reply, Language language) {
        RenderedReply rendered = withoutPicture(reply, language);
        try {
            return reply.picture()
                    .map(picture -> rendered.with(picture, language))
                    .orElse(rendered);
        } catch (RuntimeException | LinkageError | InternalError failure) {
            LoggerFactory.getLogger(RenderedReply.class).error("A picture could not be drawn", failure);
            return rendered;
        }
    }

    private RenderedReply with(Picture picture, Language language) {
        Image drawn =
                new Image(picture.drawing().png(language), picture.altText().plain(language), picture.isIncidental());
        RenderedReply whole = new RenderedReply(title, blocks, Optional.of(drawn), commandLine, buttons, file);
        List<Text> key = picture.standIns().get().stream()
                .map(standIn -> WORDS.say("picture.stand-in", standIn.drawn(), standIn.name()))
                .toList();
        return key.isEmpty() ? whole : whole.withNote(StyledLine.of(WORDS.say("picture.key", Text.and(key)), language));
    }

    public RenderedReply withoutButtons() {
        return new RenderedReply(title, blocks, image, commandLine, List.of(), file);
    }

    public RenderedReply withoutImage() {
        return new RenderedReply(title, blocks, Optional.empty(), commandLine, buttons, file);
    }

    /** The same with one more line at the end. */
    public RenderedReply withNote(StyledLine note) {
        List<Block> longer = Stream.concat(blocks.stream(), Stream.of(new Block(Optional.empty(), List.of(note), true)))
                .toList();
        return new RenderedReply(title, longer, image, commandLine, buttons, file);
    }

    private static List<StyledLine> styled(List<Text> lines, Language language) {
        return lines.stream().map(line -> StyledLine.of(line, language)).toList();
    }
}
