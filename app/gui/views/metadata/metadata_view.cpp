#include "gui/views/metadata/metadata_view.h"

#include "gui/views/metadata/pending_bar.h"

#include <QTabBar>

namespace tensorscope::gui {

MetadataView::MetadataView(Document& document) : ModelView(document) {
    const Metadata& metadata = document.model().metadata;
    const bool isGguf = document.model().format == Format::Gguf;
    const bool hasTokens = findValue(metadata, tokenizerKeys::tokens) != nullptr;
    m_pages->setAccessibleName(Tr::tr("Parts of the metadata"));
    m_pages->setTabBarAutoHide(true);
    m_pages->tabBar()->setObjectName("parts");
    m_pages->addTab(m_keys, Tr::tr("Keys"));
    if (isGguf && hasTokens) {
        m_vocabulary = new VocabularyPage(document);
        m_pages->addTab(m_vocabulary, Tr::tr("Vocabulary"));
    }
    if (isGguf && (hasTokens || findValue(metadata, chatTemplateKey))) {
        m_template = new TemplatePage(document);
        m_pages->addTab(m_template, Tr::tr("Chat template"));
    }
    m_keys->offerPages(m_vocabulary != nullptr, m_template != nullptr);
    // Below the pages, the bar moves no button when it appears.
    setLayout(column({{m_pages, 1}, new PendingBar(document.part<MetadataDraft>())}, {}, 0));
    setFocusProxy(m_keys);

    connect(m_keys, &KeysPage::pageWanted, this, &MetadataView::showPageFor);
    connect(m_pages, &QTabWidget::currentChanged, this, [this] {
        setFocusProxy(m_pages->currentWidget());
        emit commandsChanged();
    });
}

QLineEdit* MetadataView::filterField() const {
    if (m_pages->currentWidget() == m_keys)
        return m_keys->searchBox();
    return m_pages->currentWidget() == m_vocabulary ? m_vocabulary->searchBox() : nullptr;
}

void MetadataView::showPageFor(const std::string& key) {
    if (isChatTemplateKey(key)) {
        m_pages->setCurrentWidget(m_template);
        m_template->showKey(key);
    } else {
        m_pages->setCurrentWidget(m_vocabulary);
        m_vocabulary->showKey(key);
    }
    m_pages->currentWidget()->setFocus();
}

} // namespace tensorscope::gui
