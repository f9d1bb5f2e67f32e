from hearts_qt.controllers.settings.kept_rules import kept_rules, store_kept_rules
from hearts_qt.rules import Rules
from hearts_qt.views.network.table_setup import TableRulesDialog, TableSetup
from tests.views.dialogs import OFFSCREEN

pytestmark = OFFSCREEN


def test_a_table_offers_the_named_rules_and_keeps_a_mix_that_was_made_for_it(qtbot, settings):
    store_kept_rules(settings, {Rules(target=50): "Friday"})
    setup = TableSetup()
    qtbot.addWidget(setup)
    setup.load(settings)
    setup.ui.rules.setCurrentText("Friday")
    assert setup.save(settings).setup.rules.value == Rules(target=50)

    setup.ui.change_rules.click()
    dialog = setup.findChild(TableRulesDialog)
    dialog.ui.page.ui.target.setValue(60)
    dialog.proceed()
    assert setup.save(settings).setup.rules.value == Rules(target=60)
    assert kept_rules(settings) == {Rules(target=50): "Friday", Rules(target=60): ""}
    assert settings.rules() == Rules()
