package dev.arbitro.platform.discord;

import dev.arbitro.core.chat.ButtonData;
import dev.arbitro.core.chat.Response;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Clip;
import dev.arbitro.core.text.Language;
import java.util.ArrayList;
import java.util.List;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.label.Label;
import net.dv8tion.jda.api.components.selections.StringSelectMenu;
import net.dv8tion.jda.api.components.textinput.TextInput;
import net.dv8tion.jda.api.components.textinput.TextInputStyle;
import net.dv8tion.jda.api.interactions.modals.ModalInteraction;
import net.dv8tion.jda.api.interactions.modals.ModalMapping;
import net.dv8tion.jda.api.modals.Modal;

/** The buttons and menus under a message. Without message content, they are also how a dialogue gets its answers. */
final class MessageComponents {

    static final String TYPE = "dialogue:type";
    static final String CANCEL = "dialogue:cancel";
    private static final String PICK = "dialogue:pick";
    private static final String ANSWER = "answer";

    private static final Bundle WORDS = Bundle.of(MessageComponents.class, "messages");

    private MessageComponents() {}

    static List<ActionRow> of(Response response, String owner) {
        // A refused answer leaves the question in place, with its own menus.
        return response.prompt()
                .filter(prompt -> response.kind() != Response.Kind.REFUSAL)
                .map(prompt -> forDialogue(prompt, response.language(), owner))
                .orElseGet(() -> response.rendered().buttonGrid().stream()
                        .map(row -> ActionRow.of(row.stream()
                                .map(button -> button(owner, button.change(), button.label()))
                                .toList()))
                        .toList());
    }

    private static List<ActionRow> forDialogue(Response.Prompt prompt, Language language, String owner) {
        List<ActionRow> rows = new ArrayList<>();
        for (Response.Menu menu : prompt.menus()) {
            StringSelectMenu.Builder select = StringSelectMenu.create(
                            new ButtonData(owner, PICK + rows.size()).encode())
                    .setPlaceholder(menu.label());
            menu.answers().forEach(answer -> select.addOption(answer, answer));
            rows.add(ActionRow.of(select.build()));
        }
        rows.add(ActionRow.of(
                button(owner, TYPE, WORDS.say("dialogue.type").plain(language)),
                button(owner, CANCEL, WORDS.say("dialogue.cancel").plain(language))));
        return rows;
    }

    /** A box to type the answer in. It must open at once, so it is in the user's language and asks no store. */
    static Modal answerBox(String owner, Language language) {
        TextInput box =
                TextInput.create(ANSWER, TextInputStyle.SHORT).setMaxLength(100).build();
        return Modal.create(new ButtonData(owner, TYPE).encode(), "Arbitro")
                .addComponents(Label.of(WORDS.say("dialogue.answer").plain(language), box))
                .build();
    }

    static String answerIn(ModalInteraction modal) {
        ModalMapping answer = modal.getValue(ANSWER);
        return answer == null ? "" : answer.getAsString();
    }

    private static Button button(String owner, String change, String label) {
        return Button.secondary(new ButtonData(owner, change).encode(), Clip.to(Button.LABEL_MAX_LENGTH, label));
    }
}
