package dev.arbitro.store;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.junit.jupiter.api.io.TempDir;

class SqliteMendingTest extends MendingContract {
    @TempDir
    Path data;

    @Override
    Database connect() {
        return Database.sqlite(data);
    }

    @Override
    Connection plainConnection() throws SQLException {
        return DriverManager.getConnection("jdbc:sqlite:" + data.resolve("arbitro.db"));
    }
}
