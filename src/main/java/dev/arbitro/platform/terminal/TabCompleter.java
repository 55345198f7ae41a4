package dev.arbitro.platform.terminal;

import dev.arbitro.core.chat.Autocomplete.Suggestion;
import dev.arbitro.core.chat.ChatService;
import dev.arbitro.core.chat.Sender;
import dev.arbitro.core.input.CommandLine;
import dev.arbitro.core.referee.Referee;
import java.util.List;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;

/** What Tab offers: the commands, and then the same continuations as Discord's autocomplete. */
final class TabCompleter implements Completer {

    private final Referee referee;
    private final ChatService chatService;
    private final Sender sender;

    TabCompleter(Referee referee, ChatService chatService, Sender sender) {
        this.referee = referee;
        this.chatService = chatService;
        this.sender = sender;
    }

    @Override
    public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
        if (line.wordIndex() == 0) {
            String slash = line.word().isEmpty() || line.word().startsWith("/") ? "/" : "";
            referee.listed().forEach(usage -> candidates.add(new Candidate(slash + usage.name())));
            return;
        }
        String typed = line.line().substring(0, line.cursor()).stripLeading();
        String text = typed.substring(typed.indexOf(' ') + 1).stripLeading();
        int wordStart = text.lastIndexOf(' ') + 1;
        for (Suggestion choice :
                chatService.suggest(sender, CommandLine.of(typed).name(), text)) {
            if (choice.text().length() > text.length() && choice.text().charAt(text.length()) != ' ') {
                String word = choice.text().substring(wordStart).split(" ", 2)[0];
                candidates.add(new Candidate(word, word, null, null, null, null, !word.endsWith(":")));
            }
        }
    }
}
