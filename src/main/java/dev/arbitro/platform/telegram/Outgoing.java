package dev.arbitro.platform.telegram;

import dev.arbitro.core.chat.ButtonData;
import dev.arbitro.core.chat.Response;
import dev.arbitro.core.reply.Page;
import dev.arbitro.core.store.ReplyLinks;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Clip;
import dev.arbitro.core.text.Styled;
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
record Outgoing(Response response, long owner, Optional<Page.Image> photo, List<String> messages) {

    private static final Bundle WORDS = Bundle.of(Outgoing.class, "messages");

    static Outgoing of(Response response, long owner) {
        return laidOut(response, owner, response.page().image());
    }

    Outgoing withoutPhoto() {
        return laidOut(response, owner, Optional.empty());
    }

    private static Outgoing laidOut(Response response, long owner, Optional<Page.Image> photo) {
        Page page = response.page();
        if (response.prompt().isPresent()) {
            // A prompt cannot have buttons as well.
            Text howToCancel = WORDS.say("dialogue.cancel");
            Page.Block hint = new Page.Block(Optional.empty(), List.of(Styled.of(howToCancel, response.language())));
            List<Page.Block> blocks =
                    Stream.concat(page.blocks().stream(), Stream.of(hint)).toList();
            page = new Page(page.title(), blocks, page.image(), page.commandLine(), List.of());
        }
        return new Outgoing(
                response,
                owner,
                photo,
                Html.messages(page, photo.isPresent() ? Html.LONGEST_CAPTION : Html.LONGEST_TEXT));
    }

    ReplyLinks.Form form() {
        if (response.prompt().isPresent()) {
            return ReplyLinks.Form.PROMPT;
        }
        return photo.isPresent() ? ReplyLinks.Form.PHOTO : ReplyLinks.Form.TEXT;
    }

    String digest() {
        return Digest.of(form() + messages.toString());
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
        List<InlineKeyboardRow> rows = response.page().buttonGrid().stream()
                .map(row -> new InlineKeyboardRow(row.stream().map(this::button).toList()))
                .toList();
        return rows.isEmpty() ? null : new InlineKeyboardMarkup(rows);
    }

    private InlineKeyboardButton button(Page.Button button) {
        InlineKeyboardButton key = new InlineKeyboardButton(button.label());
        key.setCallbackData(new ButtonData(Long.toString(owner), button.change()).encode());
        return key;
    }
}
