package dev.arbitro.game.mahjong.table.board;

import static dev.arbitro.game.mahjong.table.board.BoardWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.log.LogEntry;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.table.Points;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.table.log.Table;
import java.util.ArrayList;
import java.util.List;

/** A game's entries, each with its hand and who entered it. Those that were undone stay in the list, marked. */
public record History(Table table) {
    /** So many fit in one message. */
    private static final int LINES_PER_PAGE = 25;

    /** Page 1 has the latest entries. */
    Reply.Builder reply(int page) {
        List<Text> lines = lines();
        int pages = (lines.size() + LINES_PER_PAGE - 1) / LINES_PER_PAGE;
        int end = lines.size() - (Math.min(page, pages) - 1) * LINES_PER_PAGE;
        Reply.Builder reply = Reply.titled(WORDS.say(
                        "history.title", table.number(), table.standing().size()))
                .paragraph(lines.subList(Math.max(0, end - LINES_PER_PAGE), end));
        return page < pages
                ? reply.note(
                        WORDS.say("history.earlier", "/table history " + table.reference() + " page:" + (page + 1)))
                : reply;
    }

    private List<Text> lines() {
        List<Text> lines = new ArrayList<>();
        for (Table.Step step : table.steps()) {
            Text line = new EntryWording(table.setup(), step.entry()).headline();
            if (!step.verb().beginsGame()) {
                line = WORDS.say("history.hand", StateWording.hand(stateBefore(step)), line);
            }
            if (!step.logged().userName().isEmpty()) {
                line = WORDS.say(
                        "history.by", line, PlayerText.name(step.logged().userName()));
            }
            String undoer = step.undoneBy().map(LogEntry::userName).orElse("");
            Text undone =
                    WORDS.say(undoer.isEmpty() ? "history.undone" : "history.undone-by", line, PlayerText.name(undoer));
            lines.add(step.undoneBy().isPresent() ? undone : line);
        }
        return lines;
    }

    /** That of the latest earlier entry which still stood when this one was made. */
    private TableState stateBefore(Table.Step step) {
        long made = step.logged().revision();
        Table.Step before = table.steps().get(0);
        for (Table.Step earlier : table.steps().subList(0, table.steps().indexOf(step))) {
            if (earlier.undoneBy().filter(undo -> undo.revision() <= made).isEmpty()) {
                before = earlier;
            }
        }
        return before.entry().resolution().after();
    }

    public void writeTo(Json json) {
        json.objects("entries", table.standing(), step -> {
            json.field("entry", Ids.of(step.verb())).field("by", step.logged().userName());
            Points scores = step.entry().resolution().after().scores();
            json.object(
                    "scores",
                    () -> scores.seats()
                            .forEach(seat ->
                                    json.field(table.setup().player(seat).name(), scores.of(seat))));
        });
    }
}
