# The suites on real D3D11: Wine for CI, and DXVK Native for a machine with a GPU.

GT_WIN := $(abspath $(B))/gputime/windows
GT_MINGW := x86_64-w64-mingw32
GT_WINE := sh $(abspath ../examples/wine.sh) $(GT_WIN)/wine
GT_NEEDS_WINE := gcc-mingw-w64-x86-64:$(GT_MINGW)-gcc wine:wine wine64:/usr/lib/wine/wine64 xvfb:Xvfb xauth:xauth \
    mesa-vulkan-drivers:/usr/share/vulkan/icd.d/lvp*.json libvulkan1:/usr/lib*/libvulkan.so.1
GT_NEEDS_OVERLAY := g++-mingw-w64-x86-64:$(GT_MINGW)-g++ xz-utils:xz
GT_EXAMPLES := $(wildcard ../examples/gputime_*.c) ../examples/gputime_overlay.cpp

$(GT_WIN)/d3d.exe: gputime/d3d.c gputime/real.h test.h ../gputime.h
	@mkdir -p $(@D)
	$(GT_MINGW)-gcc -std=c99 -O1 $(WARNINGS) -I.. -I. $< -ld3d11 -ld3dcompiler -o $@

# One suite, because a Wine prefix takes long to make. Times are checked without lavapipe's worker threads,
# with which a zone gets one core or several by chance.
SUITES += gputime-wine
NEEDS_gputime-wine := $(GT_NEEDS_WINE) $(GT_NEEDS_OVERLAY) libgl1-mesa-dri:/usr/lib*/dri/swrast_dri.so \
    libgl1:/usr/lib*/libGL.so.1
run-gputime-wine: $(GT_WIN)/d3d.exe
	@$(MAKE) -s -C ../examples B=$(GT_WIN) CFLAGS=-O0 WARNINGS='$(WARNINGS)' \
	    $(patsubst %,$(GT_WIN)/%.exe,$(basename $(notdir $(GT_EXAMPLES))))
	@cd $(GT_WIN) && $(GT_WINE) sh -c 'export WINE_D3D_CONFIG=renderer=vulkan; \
	    echo "Vulkan renderer"; LP_NUM_THREADS=0 wine d3d.exe || echo FAIL vulkan; \
	    sh $(abspath gputime/examples.sh); \
	    echo "OpenGL renderer"; WINE_D3D_CONFIG=renderer=gl GPUTIME_UNFIT_TIMES=1 wine d3d.exe || echo FAIL opengl'

# Builds a folder that runs the D3D11 tests and the GPU benchmark on any x86-64 Linux with a Vulkan driver:
# copy it there and run its run.sh.
.PHONY: gpu-rig
gpu-rig: $(GT_WIN)/d3d.exe
	@sh ../examples/deps.sh install $(call quoted,$(NEEDS_CC) $(GT_NEEDS_WINE))
	@mkdir -p $(B)/gpu-rig
	cd $(B)/gpu-rig && GPUTIME_SHADERS=. $(GT_WINE) wine $< pipeline_statistics
	sh gputime/gpu_rig.sh $(B)/gpu-rig $(B)/gputime/dxvk

# clang-tidy reads these as Windows code.
GT_TIDY_WINDOWS := --target=$(GT_MINGW) -isystem $(B)/gputime/tidy/imgui -isystem $(B)/gputime/tidy/imgui/backends
TIDY += gputime/d3d.c $(GT_EXAMPLES)
TIDY_FIRST += $(B)/gputime/tidy/imgui/imgui.h
NEEDS_lint-tidy += $(firstword $(GT_NEEDS_WINE)) $(GT_NEEDS_OVERLAY)
$(foreach file,gputime/d3d.c $(GT_EXAMPLES),$(eval TIDY_FLAGS_$(file) := $(GT_TIDY_WINDOWS)))

$(B)/gputime/tidy/imgui/imgui.h:
	@$(MAKE) -s -C ../examples B=$(abspath $(B))/gputime/tidy $(abspath $@)
