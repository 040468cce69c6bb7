// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 1)
__kernel void portable_f032006563d69a25514d2f1e(
    int n1,
    __global const float* restrict a1,
    int n4,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = - i3 + n4;
    float v6 = a1[v5];
    a0[i3] = v6;
}
