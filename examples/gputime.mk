# The D3D examples: native on Windows, and through mingw and Wine elsewhere.
#
# make run-overlay        opens the overlay. IMGUI names a folder of Dear ImGui 1.86 or later; without it,
#                         the distribution's source package is unpacked under build/.
# make run-gputime_NAME   runs one example, with any ARGS

ifeq ($(OS),Windows_NT)
WINDOWS_CC ?= gcc
WINDOWS_CXX ?= g++
else
WINDOWS_CC ?= x86_64-w64-mingw32-gcc
WINDOWS_CXX ?= x86_64-w64-mingw32-g++
GPUTIME_RUN := sh $(CURDIR)/wine.sh wine wine
GPUTIME_NEEDS := gcc-mingw-w64-x86-64:$(WINDOWS_CC) wine:wine wine64:/usr/lib/wine/wine64 \
    mesa-vulkan-drivers:/usr/share/vulkan/icd.d/lvp*.json $(if $(DISPLAY),,xvfb:Xvfb xauth:xauth) \
    libvulkan1:/usr/lib*/libvulkan.so.1
OVERLAY_NEEDS := g++-mingw-w64-x86-64:$(WINDOWS_CXX) xz-utils:xz
endif

GPUTIME_EXAMPLES := $(basename $(wildcard gputime_*.c))
GPUTIME_LIBS := -ld3d11 -ld3dcompiler
IMGUI ?= $(B)/imgui
IMGUI_UNITS := imgui imgui_draw imgui_tables imgui_widgets backends/imgui_impl_dx11 backends/imgui_impl_win32
IMGUI_OBJECTS := $(IMGUI_UNITS:%=$(B)/imgui-objects/%.o)
gputime_absent = $(if $1,$(shell sh deps.sh missing $(foreach need,$1,'$(need)')))

.PHONY: run-gputime all-gputime run-overlay

run-gputime:
	@absent='$(call gputime_absent,$(GPUTIME_NEEDS))'; \
	if [ -n "$$absent" ]; then echo "Left out gputime.h, which needs $$absent. 'make deps' installs them."; \
	else printf '\ngputime.h: zones around real Direct3D 11 work%s\n\n' '$(if $(GPUTIME_RUN), (through Wine))'; \
	    $(MAKE) -s run-gputime_basic; fi

all-gputime:
	@absent='$(call gputime_absent,$(firstword $(GPUTIME_NEEDS)))'; \
	if [ -n "$$absent" ]; then echo "Left out the D3D examples, which need $$absent."; \
	else $(MAKE) $(GPUTIME_EXAMPLES:%=$(B)/%.exe); fi
	@if [ -f $(IMGUI)/imgui.h ]; then $(MAKE) $(B)/gputime_overlay.exe; \
	else echo "Left out the overlay, which needs Dear ImGui. 'make run-overlay' fetches it."; fi

run-overlay:
	@$(if $(OVERLAY_NEEDS),sh deps.sh install $(foreach need,$(GPUTIME_NEEDS) $(OVERLAY_NEEDS),'$(need)'))
	@$(MAKE) run-gputime_overlay

.PRECIOUS: $(B)/gputime_%.exe
run-gputime_%: $(B)/gputime_%.exe
	@cd $(B) && $(GPUTIME_RUN) ./$(<F) $(ARGS)

$(B)/gputime_%.exe: gputime_%.c d3d_setup.h ../gputime.h
	@mkdir -p $(B)
	$(WINDOWS_CC) -std=c99 $(CFLAGS) $(WARNINGS) -I.. $< $(GPUTIME_LIBS) -o $@

$(B)/gputime_overlay.exe: gputime_overlay.cpp $(wildcard overlay_*.h) d3d_setup.h ../gputime.h $(IMGUI_OBJECTS)
	$(WINDOWS_CXX) -std=c++11 $(CFLAGS) $(WARNINGS) -I.. -isystem $(IMGUI) -isystem $(IMGUI)/backends $< \
	    $(IMGUI_OBJECTS) -static $(GPUTIME_LIBS) -ldwmapi -lgdi32 -limm32 -o $@

$(IMGUI_OBJECTS): $(B)/imgui-objects/%.o: | $(IMGUI)/imgui.h
	@mkdir -p $(@D)
	$(WINDOWS_CXX) -std=c++11 $(CFLAGS) -DIMGUI_DISABLE_DEMO_WINDOWS -I$(IMGUI) -c $(IMGUI)/$*.cpp -o $@

$(B)/imgui/imgui.h:
	@command -v apt-get >/dev/null || { echo "Set IMGUI to a folder that holds Dear ImGui's sources."; exit 1; }
	sh apt_aside.sh $(@D)-source deb-src '' source --download-only imgui
	mkdir -p $(@D) && tar -xf $(@D)-source/imgui_*.orig.tar.* --strip-components=1 -C $(@D) && touch $@
	rm -rf $(@D)-source
