package dev.arbitro.platform.discord;

import dev.arbitro.core.chat.ButtonData;
import dev.arbitro.core.chat.Response;
import dev.arbitro.core.input.CommandLine;
import dev.arbitro.core.keypad.PickCommand;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.RenderedReply;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Clip;
import dev.arbitro.core.text.Language;
import dev.arbitro.platform.ButtonRows;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.label.Label;
import net.dv8tion.jda.api.components.selections.SelectMenu;
import net.dv8tion.jda.api.components.selections.SelectOption;
import net.dv8tion.jda.api.components.selections.StringSelectMenu;
import net.dv8tion.jda.api.components.textinput.TextInput;
import net.dv8tion.jda.api.components.textinput.TextInputStyle;
import net.dv8tion.jda.api.interactions.modals.ModalInteraction;
import net.dv8tion.jda.api.interactions.modals.ModalMapping;
import net.dv8tion.jda.api.modals.Modal;

/** The buttons and menus under a message. Without message content, they are also how a dialogue gets its answers. */
final class MessageComponents {
    static final String TYPE = "dialogue:type";

    // Only messages from the first release have these two.
    static final String CANCEL = "dialogue:cancel";
    static final String ANSWER_MENU = "dialogue:pick";

    private static final String MENU = "menu";
    private static final String ANSWER = "answer";
    private static final int MAX_ROWS = 5;
    private static final int ROW_WIDTH = 5;
    private static final Bundle WORDS = Bundle.of(MessageComponents.class, "messages");

    /** A row of buttons, or with a name a menu. */
    private record Row(Optional<String> menu, List<RenderedReply.Button> buttons) {}

    private MessageComponents() {}

    /** Buttons if they fit; else menus for those that name one; else menus for all. */
    static List<ActionRow> of(Response response, String owner) {
        List<List<RenderedReply.Button>> wanted = withTypeButton(response);
        List<Row> rows = wanted.stream().flatMap(MessageComponents::asButtons).toList();
        if (rows.size() > MAX_ROWS) {
            rows = withMenus(wanted);
        }
        if (rows.size() > MAX_ROWS) {
            String name = WORDS.say("menu.choose").plain(response.language());
            rows = asMenus(name, wanted.stream().flatMap(List::stream).toList()).toList();
        }
        List<ActionRow> components = new ArrayList<>();
        for (Row row : rows) {
            components.add(
                    row.menu().isPresent()
                            ? ActionRow.of(menu(row, components.size(), owner))
                            : ActionRow.of(row.buttons().stream()
                                    .map(button -> button(button, owner))
                                    .toList()));
        }
        return components;
    }

    /** A question or a keypad can also be answered in a text box. A refused answer leaves the question in place, with its own button. */
    private static List<List<RenderedReply.Button>> withTypeButton(Response response) {
        List<List<RenderedReply.Button>> rows =
                new ArrayList<>(response.rendered().buttons());
        boolean isQuestion = response.prompt().isPresent() && response.kind() != Response.Kind.REFUSAL;
        if (isQuestion
                || response.rendered()
                        .commandLine()
                        .filter(PickCommand::isKeypadLine)
                        .isPresent()) {
            List<RenderedReply.Button> last =
                    new ArrayList<>(rows.isEmpty() ? List.of() : rows.remove(rows.size() - 1));
            last.add(0, RenderedReply.Button.of(new Action(WORDS.say("dialogue.type"), TYPE), response.language()));
            rows.add(last);
        }
        return rows;
    }

    private static List<Row> withMenus(List<List<RenderedReply.Button>> wanted) {
        List<Row> rows = new ArrayList<>(wanted.stream()
                .flatMap(
                        row -> row.get(0).menu().map(name -> asMenus(name, row)).orElseGet(() -> asButtons(row)))
                .toList());
        int index = 0;
        while (rows.size() > MAX_ROWS && index + 1 < rows.size()) {
            Optional<Row> joined = joined(rows.get(index), rows.get(index + 1));
            if (joined.isPresent()) {
                rows.set(index, joined.get());
                rows.remove(index + 1);
            } else {
                index++;
            }
        }
        return rows;
    }

    /** Two menus as one, or two short rows of buttons as one. */
    private static Optional<Row> joined(Row first, Row second) {
        List<RenderedReply.Button> both = Stream.concat(first.buttons().stream(), second.buttons().stream())
                .toList();
        int room = first.menu().isPresent() ? SelectMenu.OPTIONS_MAX_AMOUNT : ROW_WIDTH;
        return first.menu().isPresent() == second.menu().isPresent() && both.size() <= room
                ? Optional.of(new Row(
                        first.menu().map(name -> name + ", " + second.menu().orElseThrow()), both))
                : Optional.empty();
    }

    private static Stream<Row> asButtons(List<RenderedReply.Button> buttons) {
        return ButtonRows.wrap(buttons, ROW_WIDTH).stream().map(row -> new Row(Optional.empty(), row));
    }

    private static Stream<Row> asMenus(String name, List<RenderedReply.Button> buttons) {
        List<RenderedReply.Button> usable =
                buttons.stream().filter(RenderedReply.Button::isEnabled).toList();
        return ButtonRows.wrap(usable, SelectMenu.OPTIONS_MAX_AMOUNT).stream()
                .map(row -> new Row(Optional.of(name), row));
    }

    /** The value of each option is its change word. */
    private static StringSelectMenu menu(Row row, int number, String owner) {
        String menuOwner = ButtonData.of(owner, row.buttons().get(0)).owner();
        StringSelectMenu.Builder menu = StringSelectMenu.create(new ButtonData(menuOwner, MENU + number).encode())
                .setPlaceholder(
                        Clip.to(SelectMenu.PLACEHOLDER_MAX_LENGTH, row.menu().orElseThrow()));
        row.buttons()
                .forEach(option ->
                        menu.addOption(Clip.to(SelectOption.LABEL_MAX_LENGTH, option.label()), option.change()));
        return menu.build();
    }

    private static Button button(RenderedReply.Button button, String owner) {
        return Button.secondary(ButtonData.of(owner, button).encode(), Clip.to(Button.LABEL_MAX_LENGTH, button.label()))
                .withDisabled(!button.isEnabled());
    }

    /** A box to type the answer in. It must open at once, so it is in the user's language and asks no store. */
    static Modal answerBox(String owner, Language language) {
        TextInput box = TextInput.create(ANSWER, TextInputStyle.SHORT)
                .setMaxLength(CommandLine.MAX_TEXT_LENGTH)
                .build();
        return Modal.create(new ButtonData(owner, TYPE).encode(), "Arbitro")
                .addComponents(Label.of(WORDS.say("dialogue.answer").plain(language), box))
                .build();
    }

    static String answerIn(ModalInteraction modal) {
        ModalMapping answer = modal.getValue(ANSWER);
        return answer == null ? "" : answer.getAsString();
    }
}
