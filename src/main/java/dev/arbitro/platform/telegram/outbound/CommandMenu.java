package dev.arbitro.platform.telegram.outbound;

import dev.arbitro.core.Usage;
import dev.arbitro.core.text.Language;
import dev.arbitro.platform.telegram.api.TelegramApi;
import dev.arbitro.platform.telegram.api.TelegramCallException;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.telegram.telegrambots.meta.api.methods.commands.SetMyCommands;
import org.telegram.telegrambots.meta.api.objects.commands.BotCommand;

/** Registers the menu of commands, in each language. English is the one for everybody else too. */
public final class CommandMenu {

    private static final Logger LOG = LoggerFactory.getLogger(CommandMenu.class);

    private CommandMenu() {}

    public static void register(TelegramApi api, List<Usage> usages) {
        for (Language language : Language.values()) {
            SetMyCommands menu = new SetMyCommands(usages.stream()
                    .map(usage -> new BotCommand(usage.name(), usage.summary().plain(language)))
                    .toList());
            menu.setLanguageCode(language == Language.EN ? null : language.code());
            try {
                api.call(menu.getMethod(), TelegramApi.RetryPolicy.BRIEF, client -> client.execute(menu));
            } catch (TelegramCallException failure) {
                LOG.warn("The command menu stays as it was: {}", failure.getMessage());
            }
        }
    }
}
