package dev.arbitro.platform.telegram;

import dev.arbitro.core.Usage;
import dev.arbitro.core.chat.Ask;
import dev.arbitro.core.chat.Desk;
import dev.arbitro.core.chat.Reception;
import dev.arbitro.core.chat.Response;
import dev.arbitro.core.input.Line;
import dev.arbitro.core.reply.Page;
import dev.arbitro.core.text.Clip;
import java.util.ArrayList;
import java.util.List;
import org.telegram.telegrambots.meta.api.methods.AnswerInlineQuery;
import org.telegram.telegrambots.meta.api.methods.ParseMode;
import org.telegram.telegrambots.meta.api.objects.inlinequery.inputmessagecontent.InputTextMessageContent;
import org.telegram.telegrambots.meta.api.objects.inlinequery.result.InlineQueryResult;
import org.telegram.telegrambots.meta.api.objects.inlinequery.result.InlineQueryResultArticle;

/** Inline mode: the ruling as text, since a result cannot carry an upload. Until a command is named, examples. */
record InlineResults(Reception reception) {

    /** Results follow the user's own settings, which may change. */
    private static final int CACHE_SECONDS = 5;

    private static final int LONGEST_PREVIEW = 200;

    AnswerInlineQuery to(Event.Inline query) {
        List<InlineQueryResult> results = new ArrayList<>();
        for (String line : linesFor(query.text())) {
            Response response = reception
                    .submit(query.origin().sender(), new Ask.Preview(line))
                    .join();
            results.add(article(results.size(), line, response.page()));
        }
        AnswerInlineQuery answer = new AnswerInlineQuery(query.query(), results);
        answer.setIsPersonal(true);
        answer.setCacheTime(CACHE_SECONDS);
        return answer;
    }

    private List<String> linesFor(String typed) {
        Line line = Line.of(typed);
        boolean isMeant = reception.referee().listed().stream()
                .anyMatch(usage -> usage.name().startsWith(line.name()));
        List<String> examples = reception.referee().listed().stream()
                .filter(usage ->
                        !isMeant || (line.input().isEmpty() && usage.name().startsWith(line.name())))
                .filter(usage -> !Desk.configures(usage.firstExample()))
                .map(Usage::firstExample)
                .toList();
        return examples.isEmpty() ? List.of(typed) : examples;
    }

    private static InlineQueryResultArticle article(int number, String line, Page page) {
        InputTextMessageContent text = InputTextMessageContent.builder()
                .messageText(Html.messages(page, Html.LONGEST_TEXT).get(0))
                .parseMode(ParseMode.HTML)
                .build();
        return InlineQueryResultArticle.builder()
                .id(Integer.toString(number))
                .title(Clip.to(LONGEST_PREVIEW, page.title().plain()))
                .description(Clip.to(LONGEST_PREVIEW, line))
                .inputMessageContent(text)
                .build();
    }
}
