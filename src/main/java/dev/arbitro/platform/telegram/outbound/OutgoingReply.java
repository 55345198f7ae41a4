package dev.arbitro.platform.telegram.outbound;

import dev.arbitro.core.chat.ButtonData;
import dev.arbitro.core.chat.Response;
import dev.arbitro.core.reply.RenderedReply;
import dev.arbitro.core.store.ReplyLinks;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Checksum;
import dev.arbitro.core.text.Clip;
import dev.arbitro.core.text.StyledLine;
import dev.arbitro.core.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.ForceReplyKeyboard;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.InlineKeyboardMarkup;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.ReplyKeyboard;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.buttons.InlineKeyboardButton;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.buttons.InlineKeyboardRow;

/**
 * A response laid out for Telegram.
 *
 * @param messages HTML; the first is the photo's caption if there is one, and carries the buttons or the prompt
 */
public record OutgoingReply(Response response, long owner, Optional<RenderedReply.Image> photo, List<String> messages) {

    private static final Bundle WORDS = Bundle.of(OutgoingReply.class, "messages");

    public static OutgoingReply of(Response response, long owner) {
        return laidOut(response, owner, response.rendered().image());
    }

    OutgoingReply withoutPhoto() {
        return laidOut(response, owner, Optional.empty());
    }

    private static OutgoingReply laidOut(Response response, long owner, Optional<RenderedReply.Image> photo) {
        RenderedReply rendered = response.rendered();
        if (response.prompt().isPresent()) {
            // A prompt cannot have buttons as well.
            Text howToCancel = WORDS.say("dialogue.cancel");
            RenderedReply.Block hint =
                    new RenderedReply.Block(Optional.empty(), List.of(StyledLine.of(howToCancel, response.language())));
            List<RenderedReply.Block> blocks =
                    Stream.concat(rendered.blocks().stream(), Stream.of(hint)).toList();
            rendered = new RenderedReply(rendered.title(), blocks, rendered.image(), rendered.commandLine(), List.of());
        }
        return new OutgoingReply(
                response,
                owner,
                photo,
                Html.messages(rendered, photo.isPresent() ? Html.MAX_CAPTION_LENGTH : Html.MAX_TEXT_LENGTH));
    }

    ReplyLinks.Form form() {
        if (response.prompt().isPresent()) {
            return ReplyLinks.Form.PROMPT;
        }
        return photo.isPresent() ? ReplyLinks.Form.PHOTO : ReplyLinks.Form.TEXT;
    }

    String digest() {
        return Checksum.of(form() + messages.toString());
    }

    /** A forced reply is the only way to get plain text through a group's privacy mode. */
    @Nullable
    ReplyKeyboard markup() {
        return response.prompt()
                .<ReplyKeyboard>map(prompt -> ForceReplyKeyboard.builder()
                        .forceReply(true)
                        .selective(true)
                        .inputFieldPlaceholder(Clip.to(64, prompt.placeholder()))
                        .build())
                .orElse(buttons());
    }

    @Nullable
    InlineKeyboardMarkup buttons() {
        List<InlineKeyboardRow> rows = response.rendered().buttonGrid().stream()
                .map(row -> new InlineKeyboardRow(row.stream().map(this::button).toList()))
                .toList();
        return rows.isEmpty() ? null : new InlineKeyboardMarkup(rows);
    }

    private InlineKeyboardButton button(RenderedReply.Button button) {
        InlineKeyboardButton key = new InlineKeyboardButton(button.label());
        key.setCallbackData(new ButtonData(Long.toString(owner), button.change()).encode());
        return key;
    }
}
